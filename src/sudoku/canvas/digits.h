#pragma once

#include <algorithm>
#include <cstddef>
#include <span>

#include "puzzlesmith/sudoku/canvas.h"

namespace puzzlesmith::sudoku::canvas {

[[nodiscard]] inline std::size_t count_clues(const Digits& digits) {
  return digits.size() - std::ranges::count(digits, 0);
}

/// Only for one 9x9 grid.
[[nodiscard]] inline Grid grid_of(const Digits& digits) {
  Grid grid;
  std::copy_n(digits.begin(), grid.size(), grid.begin());
  return grid;
}

inline void copy_cells(std::span<const int> cells, const Digits& from, Digits& to) {
  for (const int cell : cells) {
    to[cell] = from[cell];
  }
}

[[nodiscard]] inline Digits without(Digits digits, std::span<const int> cells) {
  for (const int cell : cells) {
    digits[cell] = 0;
  }
  return digits;
}

}  // namespace puzzlesmith::sudoku::canvas
