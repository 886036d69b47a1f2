#pragma once

// Grids for a terminal. Each picture is whole lines.

#include <string>

#include "core/genre.h"
#include "puzzlesmith/sudoku/solve.h"

namespace puzzlesmith::sudoku {

/// Each grid is lines of equal width.
[[nodiscard]] std::string side_by_side(const std::vector<std::vector<std::string>>& grids);

/// What each cell holds or may hold, with the puzzle's clues standing out.
[[nodiscard]] std::string picture_of(const Puzzle& puzzle, const Marks& shown, Look look,
                                     const std::vector<Cell>& singled_out = {});

/// The solution; or two, side by side; or the puzzle with its conflict.
[[nodiscard]] std::string picture_of(const Puzzle& puzzle, const Result& result, Look look);

}  // namespace puzzlesmith::sudoku
