#pragma once

// Two categories must be matched one to one. If some items have only as many partners between
// them, no other item can have those; if they have fewer, there is no solution (Hall's theorem).

#include <optional>

#include "logic/engine/grid.h"

namespace puzzlesmith::logic {

/// Items of one category, and all that they may go with in another.
struct Subset {
  Mask items = 0;
  Mask partners = 0;
};

/// The smallest subset that has too few partners, or else that takes a partner from another item.
[[nodiscard]] std::optional<Subset> find_subset(const Grid& grid, int lane, int partner_lane);

/// Applies one subset in each pair of categories. False if there is no solution.
[[nodiscard]] bool apply_subsets(Grid& grid);

/// The number of ways to match the two categories.
[[nodiscard]] std::uint64_t count_matchings(const Grid& grid, int lane, int partner_lane);

}  // namespace puzzlesmith::logic
