#pragma once

// Which clues to drop from a puzzle that has no solution.

#include <optional>
#include <vector>

#include "sudoku/canvas/repair/effort.h"

namespace puzzlesmith::sudoku::canvas {

/// The clues that are left once they have a solution. Nothing if those to keep have none, or if
/// the search was cut short.
[[nodiscard]] std::optional<Digits> drop_greedily(const Puzzle& puzzle,
                                                  const std::vector<bool>& kept, Effort& effort);

struct Drops {
  /// The clues that are left by each way found. All have as many, and all have a solution.
  std::vector<Digits> remainders;
  /// No way drops fewer.
  bool fewest = false;
  /// There is no other way to drop so few.
  bool all = false;
};

/// Looks for every way that is best, given what one way leaves.
[[nodiscard]] Drops drop_fewest(const Puzzle& puzzle, const std::vector<bool>& kept,
                                Digits remainder, Effort& effort);

}  // namespace puzzlesmith::sudoku::canvas
