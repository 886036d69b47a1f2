#pragma once

#include <memory>

#include "core/breeding/species.h"
#include "sudoku/breed/recipe.h"

namespace puzzlesmith::sudoku::breed {

/// A genome is a puzzle's line, with its tags.
[[nodiscard]] std::unique_ptr<Species> make_species(Recipe recipe, const Budget& budget);

}  // namespace puzzlesmith::sudoku::breed
