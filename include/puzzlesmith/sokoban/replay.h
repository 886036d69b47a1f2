#pragma once

// A solution is LURD: a letter for each move left, up, right or down, and a capital if it pushes.
// These functions ignore case and white space, and expand run lengths such as "3r2(ul)".

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "puzzlesmith/sokoban/level.h"

namespace puzzlesmith::sokoban {

struct IllegalMove {
  /// From 1.
  std::size_t number = 0;
  /// Where the player stood.
  Cell from{};
  /// Such as "left from r2c2 walks into the wall at r2c1".
  std::string cause{};
};

/// What the moves did, up to the first illegal one.
struct Replay {
  /// Every move was legal, and every box ended on a goal.
  bool solved = false;
  std::size_t pushes = 0;
  /// Runs of pushes of one box in one direction.
  std::size_t lines = 0;
  /// Pushes count as moves too.
  std::size_t moves = 0;
  /// Runs of pushes of one box, so the first box counts.
  std::size_t box_changes = 0;
  std::optional<IllegalMove> illegal{};
  /// Those that ended off a goal.
  std::vector<Cell> stray_boxes{};
  /// The legal moves, as plain LURD.
  std::string lurd{};
};

/// Throws InputError if the text is not moves, or is more than a million of them.
[[nodiscard]] Replay replay(const Level& level, std::string_view lurd);

/// Keeps only what the solution needs: boxes that never move and cells that are never used become
/// wall, and only walls that touch a used cell are drawn. Throws InputError if it is no solution.
[[nodiscard]] Level simplify(const Level& level, std::string_view lurd);

}  // namespace puzzlesmith::sokoban
