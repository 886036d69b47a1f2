#pragma once

// Few clues to add, found quickly and with no proof.

#include "core/random.h"
#include "sudoku/canvas/repair/draft.h"
#include "sudoku/canvas/repair/effort.h"

namespace puzzlesmith::sudoku::canvas {

/// Needs one solution of the draft: the intended one, if there is one. It takes two stages of the
/// effort, and its answer is sound however early they end.
[[nodiscard]] Sound add_greedily(const Draft& draft, Digits solution, Random& random,
                                 Effort& effort);

/// Takes back a few added clues at a time and mends the puzzle again, while that seems to pay.
void improve(const Draft& draft, Sound& best, Random& random, Effort& effort);

}  // namespace puzzlesmith::sudoku::canvas
