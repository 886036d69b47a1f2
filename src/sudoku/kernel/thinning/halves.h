#pragma once

// Half of a lane engine's node as one vector, so that whole sets of triads change at once.

#include "sudoku/kernel/kernel.h"
#include "sudoku/kernel/lanes/planes.h"

namespace puzzlesmith::sudoku::PUZZLESMITH_TARGET::thinning {

/// The minirows or the minicolumns of a node.
using Half = Words4;
using Halves = std::array<Half, 2>;

/// The bits of a half that belong to each box, and to each digit.
struct HalfMasks {
  using Mask = std::array<std::uint64_t, 4>;
  std::array<Mask, 9> boxes;
  std::array<Mask, 9> digits;
};

alignas(Half) inline constexpr HalfMasks half_masks = [] {
  HalfMasks masks{};
  for (int triad = 0; triad < 27; ++triad) {
    for (int digit = 0; digit < 9; ++digit) {
      const int plane = lanes::plane_of(minirows, triad / 3, triad % 3, digit);
      masks.boxes[triad / 3][plane / 64] |= std::uint64_t{1} << (plane % 64);
      masks.digits[digit][plane / 64] |= std::uint64_t{1} << (plane % 64);
    }
  }
  return masks;
}();

/// A digit's three triads in a box.
PUZZLESMITH_INLINE Half site_of(int box, int digit) {
  return load<Half>(&half_masks.boxes[box]) & load<Half>(&half_masks.digits[digit]);
}

/// Takes a set of digits for each of the 27 triads.
PUZZLESMITH_INLINE Half half_of(const std::array<DigitSet, 27>& triads) {
  std::array<std::uint8_t, 32> bytes{};
  std::uint32_t nines = 0;
  for (int triad = 0; triad < 27; ++triad) {
    bytes[triad] = static_cast<std::uint8_t>(triads[triad]);
    nines |= static_cast<std::uint32_t>(triads[triad] >> 8) << triad;
  }
  store(&bytes[lanes::spare_byte + 1], nines);
  return load<Half>(bytes.data());
}

}  // namespace puzzlesmith::sudoku::PUZZLESMITH_TARGET::thinning
