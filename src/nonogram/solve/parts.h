#pragma once

#include <span>
#include <vector>

#include "nonogram/engine/grid.h"

namespace puzzlesmith::nonogram::engine {

/// Moves those that are open to the front, and gives them.
[[nodiscard]] std::span<Spot> open_among(const Grid& grid, std::span<Spot> spots);

/// Rearranges the spots, and gives those that are open in groups that share no line. In a grid that
/// is settled, each group can be solved by itself.
[[nodiscard]] std::vector<std::span<Spot>> independent_parts(const Grid& grid,
                                                             std::span<Spot> spots);

}  // namespace puzzlesmith::nonogram::engine
