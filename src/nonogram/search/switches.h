#pragma once

#include <cstddef>
#include <vector>

#include "puzzlesmith/nonogram/puzzle.h"

namespace puzzlesmith::nonogram::engine {

/// The corners of a rectangle in which ink and blank can change places without changing a clue.
/// Most pictures that are ambiguous have one.
struct Switch {
  int top;
  int bottom;
  int left;
  int right;

  void apply_to(Picture& picture) const;
};

/// Up to `most` of those that slide a run along each of their rows.
/// The picture has the puzzle's clues.
[[nodiscard]] std::vector<Switch> switches_in(const Puzzle& puzzle, Picture picture,
                                              std::size_t most);

}  // namespace puzzlesmith::nonogram::engine
