#pragma once

#include <vector>

#include "nonogram/lines.h"

namespace puzzlesmith::nonogram::engine {

/// A clue as an automaton that reads its line a cell at a time. A state is how many cells of the
/// tightly packed runs have been read. Each arrangement is exactly one path from the first state
/// to the last.
struct Pattern {
  explicit Pattern(const Clue& clue) {
    for (std::size_t run = 0; run < clue.size(); ++run) {
      if (needs_gap(clue, run)) cells.push_back(blank);
      pauses.push_back(static_cast<int>(cells.size()));
      cells.insert(cells.end(), clue[run].length, clue[run].colour);
    }
    pauses.push_back(static_cast<int>(cells.size()));
  }

  /// The colour that leads on from each state but the last.
  std::vector<Colour> cells;
  /// The states that can also read a blank, and stay as they are.
  std::vector<int> pauses;
};

}  // namespace puzzlesmith::nonogram::engine
