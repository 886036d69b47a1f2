#pragma once

#include <vector>

#include "puzzlesmith/sokoban/level.h"

namespace puzzlesmith::sokoban {

/// What makes a level unsolvable at a glance.
struct Obstacles {
  /// Boxes off goals, and empty goals, outside the walls. If there are any, the rest is left empty.
  std::vector<Cell> sealed{};
  /// Those that could reach no goal even alone.
  std::vector<Cell> dead_boxes{};
  /// Those off goals that can never move.
  std::vector<Cell> frozen_boxes{};
};

[[nodiscard]] std::vector<Cell> find_sealed(const Level& level);
[[nodiscard]] Obstacles find_obstacles(const Level& level);

}  // namespace puzzlesmith::sokoban
