#pragma once

// These solve a board, which must have one solution.

#include "puzzlesmith/sudoku/logic.h"
#include "sudoku/logic/ladder.h"
#include "sudoku/logic/position.h"

namespace puzzlesmith::sudoku::logic {

[[nodiscard]] Rating rate(const Position& position, const Budget& budget);

/// The rating or, as soon as that is known to be above the ceiling, some number that is. It also
/// stops once the rating is known to reach `enough`. After a cutoff it means nothing.
[[nodiscard]] int rating_within(Board board, Ladder& ladder, int ceiling, int enough = no_ceiling);

/// Whether the solve that `explain` gives comes to a step of this technique which no other step as
/// easy gets round. It gives up at a step above the ceiling.
[[nodiscard]] bool needs(Board board, Ladder& ladder, Technique technique, int ceiling);

/// The cells that some single would fill.
[[nodiscard]] int count_singles(const Board& board);

/// Places singles until there are none.
void place_singles(Board& board);

}  // namespace puzzlesmith::sudoku::logic
