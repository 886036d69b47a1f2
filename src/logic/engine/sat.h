#pragma once

#include "core/meter.h"
#include "logic/engine/rules.h"

namespace puzzlesmith::logic {

/// Adds other solutions that fit the grid, up to `limit` in all. It is slow to start, but learns
/// from its dead ends.
void add_solutions_by_sat(const Rulebook& book, std::span<const int> entries, const Grid& grid,
                          std::size_t limit, Meter& meter, std::vector<Solution>& found);

}  // namespace puzzlesmith::logic
