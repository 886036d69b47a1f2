#pragma once

#include "sokoban/breed/recipe.h"

namespace puzzlesmith::sokoban::breed {

/// Makes one random change, which keeps the recipe's locked cells but may break its other rules,
/// or change nothing.
void mutate_once(Board& board, const Recipe& recipe, Random& random);

}  // namespace puzzlesmith::sokoban::breed
