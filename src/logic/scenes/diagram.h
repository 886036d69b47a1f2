#pragma once

#include "core/illustration.h"
#include "logic/prose/names.h"
#include "logic/steps/ladder.h"

namespace puzzlesmith::logic {

/// What is drawn on a puzzle's grid, and with it.
struct Annotation {
  std::vector<Mark> marks{};
  /// Squares that are shaded: those that a step rests on, and those that it is about.
  std::vector<Mark> grounds{};
  std::vector<Mark> focus{};
  /// They are in bold.
  Selection cited{};
  bool has_clues = true;
};

/// The clues, and under them the triangular grid.
[[nodiscard]] Drawing drawing_of(const Puzzle& puzzle, Annotation annotation = {});
/// A row for each item of the first category.
[[nodiscard]] Drawing drawing_of(const Solution& solution, const Puzzle& puzzle);

}  // namespace puzzlesmith::logic
