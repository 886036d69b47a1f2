#pragma once

// What the engines need to know to drop clues.

#include <array>
#include <cstddef>
#include <cstdint>
#include <vector>

#include "puzzlesmith/sudoku/puzzle.h"

namespace puzzlesmith::sudoku {

/// A puzzle on its way to being minimal.
struct Draft {
  Grid solution;
  /// Their only solution must be `solution`.
  Grid clues;
  /// Begins with the number of each orbit, once, in the order in which to try them.
  std::array<std::uint8_t, cell_count> order;
};

struct Thinning {
  /// The cells that are dropped together. A cell that is in no orbit keeps its clue.
  std::vector<std::vector<int>> orbits;
  /// No orbit is dropped that would leave fewer clues.
  std::size_t least_clues = 0;
};

}  // namespace puzzlesmith::sudoku
