#pragma once

#include <optional>
#include <string_view>

#include "puzzlesmith/sudoku/canvas.h"

namespace puzzlesmith::sudoku::canvas {

/// Reads where clues go: any puzzle, or a grid with marks such as x in their places. Only whether a
/// cell has a clue means anything. Throws std::invalid_argument.
[[nodiscard]] Puzzle read_pattern(std::string_view text, const std::optional<Layout>& layout);

}  // namespace puzzlesmith::sudoku::canvas
