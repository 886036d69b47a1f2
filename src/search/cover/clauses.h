#pragma once

#include <functional>
#include <span>

#include "search/cover/problem.h"

namespace puzzlesmith::search {

/// Gives the problem as clauses in DIMACS numbering, where option i is variable i + 1, and returns
/// the number of variables. Any further ones follow from the options, so models match solutions.
int for_each_clause(const CoverProblem& problem,
                    const std::function<void(std::span<const int>)>& add);

}  // namespace puzzlesmith::search
