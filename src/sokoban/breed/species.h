#pragma once

#include <memory>

#include "core/breeding/species.h"
#include "puzzlesmith/budget.h"
#include "puzzlesmith/sokoban/text.h"
#include "sokoban/breed/recipe.h"
#include "sokoban/pull/arena.h"

namespace puzzlesmith::sokoban::breed {

inline constexpr std::size_t usual_memory = std::size_t{128} << 20;

/// For boards of the recipe's size, and the budget's memory, threads and instruction set.
[[nodiscard]] std::shared_ptr<pull::Arena> make_arena(const Recipe& recipe, const Budget& budget);

/// A genome is a template, a puzzle is a raw level, and both are the text of a `Board`.
[[nodiscard]] std::unique_ptr<Species> make_species(Recipe recipe,
                                                    std::shared_ptr<pull::Arena> arena);

/// With its solution. It must have a puzzle.
[[nodiscard]] Entry entry_of(const Specimen& specimen, bool raw);

}  // namespace puzzlesmith::sokoban::breed
