#pragma once

// Questions about one puzzle that several jobs share.

#include <span>
#include <vector>

#include "sudoku/canvas/engines/solver.h"
#include "sudoku/solve/engines.h"

namespace puzzlesmith::sudoku::canvas {

/// Without the conflict.
[[nodiscard]] Result check_with(Solver& solver, const Puzzle& puzzle, const Meter& meter);

/// Whether some solution of the clues differs from a known one in one of these cells. After a
/// cutoff it says so too, which is the safe answer.
[[nodiscard]] bool may_differ(Solver& solver, Digits clues, const Digits& solution,
                              std::span<const int> cells, Meter& meter);

/// For each cell, the digits that it holds in some solution, in order. With `at_most` digits, a
/// cell is looked into no further.
[[nodiscard]] std::vector<Digits> digits_in_solutions(Solver& solver, const Digits& clues,
                                                      std::size_t at_most, Meter& meter);

}  // namespace puzzlesmith::sudoku::canvas
