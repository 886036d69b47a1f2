#pragma once

#include <string>

#include "sokoban/breed/board.h"
#include "sokoban/pull/trace.h"

namespace puzzlesmith::sokoban::breed {

struct Staged {
  /// The template with its boxes and its player.
  Board level;
  std::string lurd;
};

/// Sets the route's position on the template, and walks the player from push to push. The route
/// must have a push.
[[nodiscard]] Staged stage(const Board& board, const pull::Route& route);

/// The goals that have a box which the solution never moves.
[[nodiscard]] std::vector<int> idle_goals(Board level, std::string_view lurd);

}  // namespace puzzlesmith::sokoban::breed
