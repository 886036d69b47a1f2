#pragma once

#include "search/cover/problem.h"

namespace puzzlesmith::search {

/// Estimates the number of solutions, of which `known` have been seen. See estimate.h.
[[nodiscard]] Estimate sample_covers(const CoverProblem& problem, std::uint64_t known,
                                     std::uint64_t seed, Meter& meter);

}  // namespace puzzlesmith::search
