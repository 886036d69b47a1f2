#pragma once

#include "search/cover/problem.h"

namespace puzzlesmith::search {

/// Conflict-driven clause learning, made for exact cover. While solutions are scarce it takes turns
/// with local search. Turns are measured in work and not in time, so results repeat.
[[nodiscard]] Tally search_by_learning(const CoverProblem& problem, const CoverGoal& goal);

}  // namespace puzzlesmith::search
