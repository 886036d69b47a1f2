#pragma once

// Puzzles that differ from one in a few clues, with the order's symmetry or pattern.

#include "sudoku/generate/mill.h"

namespace puzzlesmith::sudoku {

/// The sets of a sheet's clues that may change together.
[[nodiscard]] std::vector<canvas::Orbit> movable_clues(const Sheet& sheet, const Order& order);

/// Adds every way to give these clues other digits or, outside a pattern, other places. Few of them
/// are unique.
void add_swaps(const Sheet& sheet, const canvas::Orbit& moved, const Order& order,
               std::vector<canvas::Digits>& trials);

/// Drops a few clues, and adds random ones until the puzzle is unique again. Nothing after a
/// cutoff.
[[nodiscard]] std::optional<Sheet> leap(const Sheet& sheet, const Order& order,
                                        canvas::Solver& solver, Random& random, Meter& meter);

}  // namespace puzzlesmith::sudoku
