#pragma once

#include "core/breeding/species.h"
#include "sokoban/breed/recipe.h"
#include "sokoban/pull/arena.h"

namespace puzzlesmith::sokoban::breed {

/// A box on each goal, and the player in every region.
[[nodiscard]] pull::Sweep pulls_from_goals(const Board& board);

/// Finds the template's farthest position, by pulls.
[[nodiscard]] Outcome generate_level(const Trial& trial, const Recipe& recipe, pull::Arena& arena);

/// Finds, by pushes, where the parent's boxes are slowest to get to. Goals in those places make a
/// level at least as deep, so one sweep does the work of moving every goal in every way.
[[nodiscard]] Outcome suggest_goals(const Trial& trial, const Recipe& recipe, pull::Arena& arena);

}  // namespace puzzlesmith::sokoban::breed
