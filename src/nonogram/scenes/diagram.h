#pragma once

#include <optional>
#include <vector>

#include "core/illustration.h"
#include "puzzlesmith/nonogram/puzzle.h"

namespace puzzlesmith::nonogram::scenes {

struct Diagram {
  Puzzle puzzle;
  /// If some of it is undecided, its blanks are dotted.
  std::optional<Picture> picture{};
  bool shows_clues = true;
  std::vector<Line> tinted{};
  std::vector<Cell> ringed{};
  /// The tint and the rings mark a fault, and not a step.
  bool is_alarm = false;
};

[[nodiscard]] Drawing drawing_of(Diagram diagram);
/// Side by side, or one above the other if they are wide. They have one size.
[[nodiscard]] Drawing pair_of(Drawing first, Drawing second);

}  // namespace puzzlesmith::nonogram::scenes
