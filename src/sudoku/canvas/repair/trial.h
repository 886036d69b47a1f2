#pragma once

#include <optional>

#include "sudoku/canvas/repair/draft.h"
#include "sudoku/canvas/repair/effort.h"

namespace puzzlesmith::sudoku::canvas {

/// Tries every way of adding at most so many clues, with any solution, until one makes the draft
/// unique. If there is none and the effort may go on, that is proved.
[[nodiscard]] std::optional<Sound> add_by_trial(const Draft& draft, int most, Effort& effort);

}  // namespace puzzlesmith::sudoku::canvas
