#pragma once

#include "chess/search/solver.h"

namespace puzzlesmith::chess {

/// Adds those that follow a key, until there are `most_duals`. The play after a dual is not
/// followed. Throws OutOfBudget.
void add_duals(Solver& solver, const Found& key, Notation notation, std::vector<Dual>& duals);

}  // namespace puzzlesmith::chess
