#pragma once

#include <string>

#include "core/genre.h"
#include "puzzlesmith/sokoban/level.h"

namespace puzzlesmith::sokoban {

/// XSB, so that it can be copied from a terminal. As a field, it has no line break at its end.
[[nodiscard]] std::string draw(const Level& level, Look look);

/// In lines that fit a terminal.
[[nodiscard]] std::string wrap_moves(std::string_view lurd);

}  // namespace puzzlesmith::sokoban
