#pragma once

#include "puzzlesmith/sudoku/puzzle.h"

namespace puzzlesmith::sudoku {

/// The least grid, row by row and with an empty cell lowest, that can be had by relabelling digits,
/// transposing, and reordering bands, stacks and the lines within them. Two puzzles are the same in
/// disguise just when they have the same one. The clues may contradict each other. Throws
/// std::invalid_argument for a digit above 9.
[[nodiscard]] Grid minlex(const Grid& grid);

}  // namespace puzzlesmith::sudoku
