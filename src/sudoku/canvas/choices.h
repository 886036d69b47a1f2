#pragma once

// Sudoku's own options.

#include <array>

#include "core/genre.h"
#include "sudoku/canvas/formats/entry.h"

namespace puzzlesmith::sudoku::canvas {

inline constexpr std::array<GenreOption, 8> options{{
    {"--layout", "NAME", "samurai, sohei, ..., a size such as 16x16, or corners such as 0,0+6,6"},
    {"--diagonals", "", "Both long diagonals of each grid are houses"},
    {"--symbols", "NAME", "How a giant is written: from-1, from-0, letters or numbers"},
    {"--engine", "NAME", "tuned (the default), dlx, sat or 4cs",
     "check solve count minimize generate"},
    {"--symmetry", "NAME",
     "none, half-turn, quarter-turn, mirror, top-bottom, both-mirrors, diagonal, anti-diagonal, "
     "both-diagonals or full",
     "minimize repair generate"},
    {"--keep", "CELLS", "Leave these clues alone, as in r1c1,r4c7", "minimize repair"},
    {"--clues", "N", "Keep at least N clues", "minimize generate"},
    {"--interdependent", "", "No grid can be solved without the clues of every other", "generate"},
}};

struct Choices {
  Tags tags;
  Design design;
  /// Else `repair` keeps the one that it finds.
  bool names_symmetry = false;
};

/// Throws std::invalid_argument, naming the option.
[[nodiscard]] Choices choices_of(const GenreChoices& given);

}  // namespace puzzlesmith::sudoku::canvas
