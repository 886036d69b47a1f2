#include "nonogram/solve/parts.h"

#include <algorithm>
#include <array>
#include <numeric>

namespace puzzlesmith::nonogram::engine {

std::span<Spot> open_among(const Grid& grid, std::span<Spot> spots) {
  const auto is_open = [&](Spot spot) { return grid.is_open(spot); };
  return {spots.begin(), std::partition(spots.begin(), spots.end(), is_open)};
}

std::vector<std::span<Spot>> independent_parts(const Grid& grid, std::span<Spot> spots) {
  std::array<std::uint16_t, 2 * longest_side> leaders;
  std::iota(leaders.begin(), leaders.begin() + grid.lines(), 0);
  const auto leader_of = [&](int line) {
    while (leaders[line] != line) {
      line = leaders[line] = leaders[leaders[line]];
    }
    return line;
  };
  const auto end = open_among(grid, spots).end();
  for (const Spot spot : std::span(spots.begin(), end)) {
    leaders[leader_of(grid.row_through(spot))] = leader_of(grid.column_through(spot));
  }
  std::vector<std::span<Spot>> parts;
  for (auto first = spots.begin(); first != end; first += std::ssize(parts.back())) {
    const int leader = leader_of(grid.row_through(*first));
    parts.emplace_back(first, std::partition(first, end, [&](Spot spot) {
                         return leader_of(grid.row_through(spot)) == leader;
                       }));
  }
  return parts;
}

}  // namespace puzzlesmith::nonogram::engine
