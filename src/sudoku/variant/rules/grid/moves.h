#pragma once

// Rules that forbid a digit to repeat a chess move away.

#include <cstdlib>
#include <initializer_list>

#include "variant/solve/model.h"

namespace puzzlesmith::variant {

/// `is_move` takes the numbers of rows and of columns between two cells.
[[nodiscard]] inline bool no_repeat_at(bool (*is_move)(int, int), const Puzzle& puzzle,
                                       const Grid& grid) {
  const int size = puzzle.size;
  for (Cell one = 0; one < puzzle.cell_count(); ++one) {
    for (Cell other = 0; other < one; ++other) {
      if (grid[one] == grid[other] &&
          is_move((one / size) - (other / size), std::abs((one % size) - (other % size)))) {
        return false;
      }
    }
  }
  return true;
}

/// It takes the moves that lead down the grid.
inline void forbid_repeats_at(std::initializer_list<Place> moves, Model& model) {
  const int size = model.size();
  for (const Place move : moves) {
    for (Cell cell = 0; cell < (size - move.row) * size; ++cell) {
      const int column = (cell % size) + move.column;
      if (column >= 0 && column < size) model.differ(cell, cell + (move.row * size) + move.column);
    }
  }
}

}  // namespace puzzlesmith::variant
