#pragma once

// Sudoku's own options.

#include <array>

#include "core/genre.h"
#include "sudoku/canvas/engine.h"
#include "sudoku/canvas/formats/entry.h"

namespace puzzlesmith::sudoku::canvas {

inline constexpr std::array<GenreOption, 15> options{{
    {"--layout", "NAME", "samurai, sohei, ..., a size such as 16x16, or corners such as 0,0+6,6"},
    {"--diagonals", "", "Both long diagonals of each grid are houses"},
    {"--symbols", "NAME", "How a giant is written: from-1, from-0, letters or numbers"},
    {"--engine", "NAME", "tuned (the default), dlx, sat or 4cs; for solve, also analog",
     "check solve count minimize generate"},
    {"--symmetry", "NAME",
     "none, half-turn, quarter-turn, mirror, top-bottom, both-mirrors, diagonal, anti-diagonal, "
     "both-diagonals or full",
     "minimize repair generate"},
    {"--keep", "CELLS", "Leave these clues alone, as in r1c1,r4c7", "minimize repair"},
    {"--clues", "N", "Keep at least N clues", "minimize"},
    {"--clues", "N", "Exactly N clues, or a range such as 24-28", "generate"},
    {"--difficulty", "LEVEL",
     "easy, medium, hard, expert, extreme, or SE ratings such as 3.0-4.5 or 9+", "generate"},
    {"--needs", "TECHNIQUE", "One such as x-wing, which nothing as easy gets round", "generate"},
    {"--pattern", "FILE", "Where the clues go: a puzzle, or a grid with x for a clue", "generate",
     true},
    {"--interdependent", "", "No grid can be solved without the clues of every other", "generate"},
    {"--pencil-marks", "", "Show the digits that the clues leave in each cell", "render book"},
    {"--fitness", "WHAT", "human (the default for 9x9) or chaos, for hardness; or clues, for few",
     "evolve"},
    {"--from", "FILE", "Start from these puzzles, and not from new ones", "evolve", true},
}};

struct Choices {
  Tags tags;
  Engine engine = Engine::tuned;
  /// `minimize` takes its symmetry and least clues, and `repair` its symmetry.
  Design design;
  std::vector<Cell> keep{};
  /// Else `repair` keeps the one that it finds.
  bool names_symmetry = false;
  bool wants_marks = false;
  /// Its text.
  std::optional<std::string> pattern{};
};

/// Throws std::invalid_argument, naming the option.
[[nodiscard]] Choices choices_of(const GenreChoices& given);

}  // namespace puzzlesmith::sudoku::canvas
