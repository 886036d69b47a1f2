#pragma once

// Between a canvas of 9x9 grids and the grids that the kernel takes.

#include <algorithm>
#include <vector>

#include "sudoku/canvas/engines/solver.h"
#include "sudoku/canvas/shape.h"

namespace puzzlesmith::sudoku::canvas {

/// Where a cell of the canvas is in a grid that has it.
[[nodiscard]] inline std::size_t index_in_grid(const Layout::Shape& shape, int cell, int grid) {
  return Cell{shape.cells[cell].row - shape.corners[grid].row,
              shape.cells[cell].column - shape.corners[grid].column}
      .index();
}

[[nodiscard]] inline std::vector<Marks> marks_of_grids(const Layout::Shape& shape,
                                                       const Query& query) {
  static constexpr auto marks_of_clue = [] {
    std::array<DigitSet, 10> marks{all_digits};
    for (int digit = 1; digit <= 9; ++digit) {
      marks[digit] = only(digit);
    }
    return marks;
  }();
  std::vector<Marks> grids(shape.grids.size());
  for (int grid = 0; grid < shape.grids.size(); ++grid) {
    std::ranges::transform(shape.grids[grid], grids[grid].begin(),
                           [&](int cell) { return marks_of_clue[query.clues[cell]]; });
  }
  for (const auto [cell, digit] : query.bans) {
    for (const int grid : shape.grids_of_cell[cell]) {
      grids[grid][index_in_grid(shape, cell, grid)] &= ~only(digit);
    }
  }
  return grids;
}

inline void copy_to_canvas(const Layout::Shape& shape, int grid, const Grid& digits,
                           Digits& canvas) {
  const std::span<const int> cells = shape.grids[grid];
  for (std::size_t index = 0; index < cell_count; ++index) {
    canvas[cells[index]] = digits[index];
  }
}

}  // namespace puzzlesmith::sudoku::canvas
