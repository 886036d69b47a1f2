#pragma once

// Counts models without listing them. What is left of a formula falls into parts that share no
// variable, whose counts multiply and are remembered, as in Thurley's sharpSAT. In a large part, a
// SAT solver first rules out a branch that has no model.

#include "core/meter.h"
#include "puzzlesmith/formula.h"

namespace puzzlesmith::search {

/// The count, or the limit if that is less. It is exact below 2^64, and good to 15 digits beyond.
/// After a cutoff it is a lower bound.
[[nodiscard]] long double count_models(const Formula& formula, long double limit, Meter& meter);

/// About so many sets of literals, of which each assignment has just one. They depend only on the
/// formula and that number.
[[nodiscard]] std::vector<std::vector<int>> cubes_of(const Formula& formula, std::uint64_t wanted);

}  // namespace puzzlesmith::search
