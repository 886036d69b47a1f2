#pragma once

// The clues that a setter wants left alone.

#include <string_view>
#include <vector>

#include "puzzlesmith/sudoku/canvas.h"

namespace puzzlesmith::sudoku::canvas {

/// Reads a list such as "r1c1,r4c7" or "R1C1 R4C7". Throws std::invalid_argument.
[[nodiscard]] std::vector<Cell> cells_named(std::string_view text);

/// For each cell, whether it is one to keep. Throws std::invalid_argument if one has no clue.
[[nodiscard]] std::vector<bool> kept_clues(const Puzzle& puzzle, const std::vector<Cell>& keep);

}  // namespace puzzlesmith::sudoku::canvas
