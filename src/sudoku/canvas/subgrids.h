#pragma once

#include <vector>

#include "sudoku/canvas/engines/solver.h"

namespace puzzlesmith::sudoku::canvas {

/// A grid that has only one filling even without the clues of another.
struct Independence {
  int grid;
  int without;
};

/// The clues must have just the one solution. An interdependent puzzle has none of these.
[[nodiscard]] std::vector<Independence> find_independence(Solver& solver, const Puzzle& puzzle,
                                                          const Digits& solution, Meter& meter);

}  // namespace puzzlesmith::sudoku::canvas
