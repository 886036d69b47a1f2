#pragma once

#include "search/cover/problem.h"

namespace puzzlesmith::search {

/// Knuth's Algorithm X on dancing links, always branching on the item with fewest options.
[[nodiscard]] Tally dance(const CoverProblem& problem, const CoverGoal& goal);

}  // namespace puzzlesmith::search
