#include "logic/engine/matching.h"

#include <vector>

namespace puzzlesmith::logic {
namespace {

using Block = std::array<Mask, most_items>;

Block block_of(const Grid& grid, int lane, int partner_lane) {
  Block block{};
  for (int index = 0; index < grid.size(); ++index) {
    block[index] = grid[id_of({lane, index})][partner_lane];
  }
  return block;
}

struct Matching {
  const Block& block;
  std::array<int, most_items> owners{};
  Mask taken = 0;
  /// Of the last attempt to match an item.
  Subset visited{};

  bool augment(int item) {
    visited.items |= bit_of(item);
    if (const Mask free = block[item] & ~taken; free != 0) {
      owners[first_in(0, free)] = item;
      taken |= bit_of(first_in(0, free));
      return true;
    }
    while ((block[item] & ~visited.partners) != 0) {
      const int partner = first_in(0, block[item] & ~visited.partners);
      visited.partners |= bit_of(partner);
      if (!augment(owners[partner])) continue;
      owners[partner] = item;
      return true;
    }
    return false;
  }

  /// Of a full matching: the least subset that has this item and no partner to spare.
  [[nodiscard]] Subset closure(int item) const {
    Subset subset{.partners = block[item]};
    for (Mask done = 0; done != subset.partners;) {
      const int partner = first_in(0, subset.partners & ~done);
      done |= bit_of(partner);
      subset.items |= bit_of(owners[partner]);
      subset.partners |= block[owners[partner]];
    }
    return subset;
  }
};

}  // namespace

std::optional<Subset> find_subset(const Grid& grid, int lane, int partner_lane) {
  const Block block = block_of(grid, lane, partner_lane);
  Matching matching{block};
  for (int item = 0; item < grid.size(); ++item) {
    matching.visited = {};
    if (!matching.augment(item)) return matching.visited;
  }
  std::optional<Subset> best;
  for (int item = 0; item < grid.size(); ++item) {
    const Subset subset = matching.closure(item);
    Mask wanted = 0;
    for (int other = 0; other < grid.size(); ++other) {
      if ((subset.items & bit_of(other)) == 0) wanted |= block[other];
    }
    if ((wanted & subset.partners) == 0) continue;
    if (!best || std::popcount(subset.items) < std::popcount(best->items)) best = subset;
  }
  return best;
}

bool apply_subsets(Grid& grid) {
  for (int lane = 0; lane < grid.categories(); ++lane) {
    for (int other = lane + 1; other < grid.categories(); ++other) {
      const std::optional<Subset> subset = find_subset(grid, lane, other);
      if (!subset) continue;
      if (std::popcount(subset->items) > std::popcount(subset->partners)) return false;
      for_each_in(row_of(other, subset->partners),
                  [&](Id id) { grid.narrow(id, confined(grid.items(), lane, subset->items)); });
    }
  }
  return true;
}

std::uint64_t count_matchings(const Grid& grid, int lane, int partner_lane) {
  // Only the items with a choice are matched, and their partners are numbered afresh.
  std::vector<Mask> choices;
  Mask open = 0;
  for (const Mask partners : block_of(grid, lane, partner_lane)) {
    if (!has_several(partners)) continue;
    choices.push_back(partners);
    open |= partners;
  }
  for (Mask& partners : choices) {
    Mask packed = 0;
    for (Mask left = partners; left != 0; left &= left - 1) {
      packed |= bit_of(std::popcount<Mask>(open & (bit_of(first_in(0, left)) - 1)));
    }
    partners = packed;
  }
  std::vector<std::uint32_t> ways(std::size_t{1} << std::popcount(open));
  ways[0] = 1;
  for (unsigned used = 0; used + 1 < ways.size(); ++used) {
    if (ways[used] == 0) continue;
    for (Mask left = choices[std::popcount(used)] & ~used; left != 0; left &= left - 1) {
      ways[used | bit_of(first_in(0, left))] += ways[used];
    }
  }
  return ways.back();
}

}  // namespace puzzlesmith::logic
