#pragma once

#include "sokoban/breed/recipe.h"

namespace puzzlesmith::sokoban::breed {

/// The parent's template. Goals whose boxes never move become wall where the recipe allows: they
/// would only use up boxes and mutations.
[[nodiscard]] Board tidied_template(const Specimen& parent, const Recipe& recipe);

/// Makes one random change, which keeps the recipe's locked cells but may break its other rules,
/// or change nothing.
void mutate_once(Board& board, const Recipe& recipe, Random& random);

}  // namespace puzzlesmith::sokoban::breed
