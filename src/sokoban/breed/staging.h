#pragma once

#include <string>

#include "sokoban/breed/board.h"
#include "sokoban/pull/trace.h"

namespace puzzlesmith::sokoban::breed {

struct Staged {
  /// The template with its boxes and its player.
  Board level;
  std::string lurd;
  /// The goals whose boxes the solution moves, at one time or another.
  std::vector<int> working_goals;
};

/// Sets the route's position on the template, and walks the player from push to push. The route
/// must have a push.
[[nodiscard]] Staged stage(const Board& board, const pull::Route& route);

}  // namespace puzzlesmith::sokoban::breed
