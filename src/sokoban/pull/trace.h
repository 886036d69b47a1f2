#pragma once

#include <optional>
#include <vector>

#include "sokoban/pull/bitboard.h"
#include "sokoban/pull/sweep.h"

namespace puzzlesmith::sokoban::pull {

struct Push {
  /// Where the box is before it. Cells are numbered row by row.
  int box;
  Heading heading;
};

/// A position, and of its solutions with the fewest pushes one with the fewest lines.
struct Route {
  std::vector<int> boxes;
  std::vector<Push> pushes;
  int lines = 0;
};

/// The route with the most lines among a few of the farthest positions of a sweep by pulls. Where
/// their solutions are too many to compare in a few megabytes, it takes nearer positions.
[[nodiscard]] Route farthest_route(const Sweep& sweep, const Table& table, int candidates);

/// The arrangements that a sweep first met at this depth: up to `most`, and always the same ones.
[[nodiscard]] std::vector<std::vector<int>> arrangements_at(const Sweep& sweep, const Table& table,
                                                            int depth, std::size_t most);

}  // namespace puzzlesmith::sokoban::pull
