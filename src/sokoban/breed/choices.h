#pragma once

#include "core/genre.h"
#include "sokoban/breed/recipe.h"

namespace puzzlesmith::sokoban::breed {

/// These throw std::invalid_argument, naming the option. Each ignores the options of others.
[[nodiscard]] Recipe recipe_of(const GenreChoices& given);

struct PushRange {
  int least = 20;
  int most = 50;
};

[[nodiscard]] PushRange pushes_of(const GenreChoices& given);

/// Those that give the recipe again.
[[nodiscard]] GenreChoices choices_for(const Recipe& recipe);

}  // namespace puzzlesmith::sokoban::breed
