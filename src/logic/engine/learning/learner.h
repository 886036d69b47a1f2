#pragma once

#include "core/meter.h"
#include "logic/engine/rules.h"

namespace puzzlesmith::logic {

/// Adds other solutions that fit a settled grid, up to `limit` in all. It is slower to start than
/// plain search, but learns a clause from each dead end.
void add_solutions_by_learning(const Rulebook& book, std::span<const int> entries, const Grid& grid,
                               std::size_t limit, Meter& meter, std::vector<Solution>& found);

}  // namespace puzzlesmith::logic
