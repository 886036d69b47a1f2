#pragma once

#include "sudoku/generate/mill.h"

namespace puzzlesmith::sudoku {

/// Whether there are several grids, and each can be reached from the first through shared cells.
[[nodiscard]] bool is_one_piece(const canvas::Layout& layout);

/// Changes a thinned sheet's clues until it is interdependent, and says whether it got there before
/// it got stuck.
[[nodiscard]] bool entangle(Sheet& sheet, const Order& order, canvas::Solver& solver, Meter& meter);

}  // namespace puzzlesmith::sudoku
