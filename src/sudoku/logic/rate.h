#pragma once

// These solve a board, which must have one solution.

#include "puzzlesmith/sudoku/logic.h"
#include "sudoku/logic/board/position.h"
#include "sudoku/logic/ladder.h"

namespace puzzlesmith::sudoku::logic {

[[nodiscard]] Rating rate(const Position& position, const Budget& budget);

/// That of `rate`, without following the long chains that could not change it. Nothing after a
/// cutoff.
[[nodiscard]] std::optional<Grade> find_grade(const Position& position, Meter& meter);

/// The rating or, as soon as that is known to be above the ceiling, some number that is. After a
/// cutoff it means nothing.
[[nodiscard]] int rating_within(Board board, Ladder& ladder, const Repertoire& repertoire);

enum class Need { unmet, met, overshot };

/// Whether the solve that `explain` gives comes to a step of a technique which no other step as
/// easy gets round. It is overshot by a technique above the ceiling or, if it `is_last`, by any
/// that comes after it.
[[nodiscard]] Need need_for(Technique technique, Board board, Ladder& ladder, int ceiling,
                            bool is_last);

/// A step takes longer the harder it is, the more cells there are to search, and the fewer singles
/// there are to stumble on. docs/logic.md says how the powers were chosen.
[[nodiscard]] double effort_of(int rating, int unsolved, int singles);

/// The cells that some single would fill.
[[nodiscard]] int count_singles(const Board& board);

/// Places singles until there are none.
void place_singles(Board& board);

}  // namespace puzzlesmith::sudoku::logic
