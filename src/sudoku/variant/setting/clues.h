#pragma once

// The things that a setter can take away from a puzzle.

#include <span>
#include <string>
#include <vector>

#include "variant/puzzle.h"

namespace puzzlesmith::variant {

struct Clue {
  enum Kind { given, pencil_marks, constraint };

  Kind kind = given;
  /// A cell, or a place in the list of constraints.
  int index = 0;

  friend auto operator<=>(const Clue&, const Clue&) = default;
};

using Clues = std::vector<Clue>;

/// The givens, the cells with pencil marks, and then the constraints.
[[nodiscard]] Clues clues_of(const Puzzle& puzzle);
[[nodiscard]] int count_givens(const Puzzle& puzzle);

/// One word, such as "r1c1=5", "cage@r1c1", "ratio@r1c1-r1c2" or "anti-knight".
[[nodiscard]] std::string name_of(Clue clue, const Puzzle& puzzle);
[[nodiscard]] std::vector<std::string> names_of(std::span<const Clue> clues, const Puzzle& puzzle);
/// Those that it is drawn on. A global rule has none.
[[nodiscard]] Cells cells_under(Clue clue, const Puzzle& puzzle);

/// With these demanding nothing, which never loses a solution.
[[nodiscard]] Puzzle with_muted(Puzzle puzzle, std::span<const Clue> clues);
/// With these gone. That can lose solutions, as when a negative rule takes over a dot's edge.
[[nodiscard]] Puzzle without(Puzzle puzzle, std::span<const Clue> clues);

/// The clues that a setter wants left alone.
struct Keep {
  bool givens = false;
  bool constraints = false;
  /// The givens and pencil marks here.
  std::vector<Place> places{};
  std::vector<Rule> rules{};
};

/// All the rest. Throws std::invalid_argument if a place to keep has no clue.
[[nodiscard]] Clues loose_clues(const Puzzle& puzzle, const Keep& keep);

}  // namespace puzzlesmith::variant
