#pragma once

#include <vector>

#include "core/meter.h"
#include "puzzlesmith/sudoku/canvas.h"

namespace puzzlesmith::sudoku::canvas {

/// Clues that cannot all hold, of a puzzle with no solution. None is needless, unless the meter
/// cuts the work short. It takes the tuned engine, since few clues are the others' worst case.
[[nodiscard]] std::vector<Cell> find_conflict(const Puzzle& puzzle, Meter& meter);

/// Two equal clues in one house, or nothing.
[[nodiscard]] std::vector<Cell> repeated_clue(const Puzzle& puzzle);

}  // namespace puzzlesmith::sudoku::canvas
