#pragma once

#include "sudoku/canvas/repair/draft.h"
#include "sudoku/canvas/repair/effort.h"

namespace puzzlesmith::sudoku::canvas {

/// Replaces `best` by any way of making the draft unique that adds fewer clues. Returns whether the
/// search was finished, which proves that no way adds fewer still. It is known that none adds
/// fewer than `least`.
[[nodiscard]] bool add_fewest(const Draft& draft, int least, Sound& best, Effort& effort);

}  // namespace puzzlesmith::sudoku::canvas
