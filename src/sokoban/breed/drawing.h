#pragma once

// A template as text: rows of XSB within an outer wall, in which W, F and G are a locked wall,
// floor and goal. A level will do, and its boxes and player are left out.

#include <string>
#include <string_view>

#include "sokoban/breed/recipe.h"

namespace puzzlesmith::sokoban::breed {

/// Throws InputError.
[[nodiscard]] Drawing read_drawing(std::string_view text);
[[nodiscard]] std::string write_drawing(const Drawing& drawing);

}  // namespace puzzlesmith::sokoban::breed
