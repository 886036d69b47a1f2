#pragma once

#include <cstdint>

namespace puzzlesmith::sudoku::canonical {

/// A hash of what surrounds a cell, house or digit. A sum of them stands for a set, in any order.
using Colour = std::uint64_t;

/// The step of Steele, Lea and Flood's SplitMix64.
[[nodiscard]] constexpr Colour mix(Colour colour) {
  colour += 0x9E3779B97F4A7C15;
  colour = (colour ^ colour >> 30) * 0xBF58476D1CE4E5B9;
  colour = (colour ^ colour >> 27) * 0x94D049BB133111EB;
  return colour ^ colour >> 31;
}

}  // namespace puzzlesmith::sudoku::canonical
