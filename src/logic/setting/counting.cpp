// Counting without listing. Every item is placed against one base category. Categories that no
// clue ties together are counted apart and multiplied, and once the items that the clues tie are
// placed, the rest of each category is a count of matchings.

#include "logic/setting/counting.h"

#include <algorithm>
#include <cmath>
#include <deque>

#include "core/records_of.h"
#include "logic/engine/matching.h"
#include "logic/engine/search.h"
#include "search/estimate.h"

namespace puzzlesmith::logic {
namespace {

constexpr Mask whole_lane = 0xFFFF;
/// Up to this many, it is quicker to find each than to count.
constexpr std::uint64_t few_solutions = 8;

/// Categories that are counted together.
struct Cluster {
  /// All their items, and those that must be placed by search.
  Row members{};
  Row tied{};
};

struct Plan {
  int base = 0;
  std::vector<Cluster> clusters{};
  int tied = 0;
};

int items_in(Row row) {
  const auto [low, high] = halves_of(row);
  return std::popcount(low) + std::popcount(high);
}

/// The items on whose places a rule depends, or none if it is only about one item's place.
Row tied_by(const Rulebook& book, const Rulebook::Rule& rule, int base) {
  Row tied = rule.items;
  const Rulebook::Node& root = book.root_of(rule);
  for (const Rulebook::Node& node : std::span(&root, root.size)) {
    if (node.op == Rulebook::Op::compare) tied |= row_of(node.lane, whole_lane);
    if (node.op == Rulebook::Op::within) tied |= row_of(node.lane, node.mask);
  }
  tied = confined(tied, base, 0);
  return book.is_direct(rule) && items_in(tied) < 2 ? Row{} : tied;
}

Plan plan_for(const Rulebook& book, const Grid& grid, int base) {
  Plan plan{base};
  for (int lane = 0; lane < grid.categories(); ++lane) {
    if (lane != base) plan.clusters.push_back({.members = row_of(lane, whole_lane)});
  }
  for (const int clue : book.all_clues()) {
    for (const Rulebook::Rule& rule : book.rules_of(clue)) {
      Cluster joined{.tied = tied_by(book, rule, base) & grid.items()};
      if (is_empty(joined.tied)) continue;
      std::erase_if(plan.clusters, [&](const Cluster& cluster) {
        if (is_empty(cluster.members & joined.tied)) return false;
        joined = {joined.members | cluster.members, joined.tied | cluster.tied};
        return true;
      });
      plan.clusters.push_back(joined);
    }
  }
  for (const Cluster& cluster : plan.clusters) {
    plan.tied += items_in(cluster.tied);
  }
  return plan;
}

Plan best_plan(const Rulebook& book, const Grid& grid) {
  Plan best = plan_for(book, grid, 0);
  for (int base = 1; base < grid.categories(); ++base) {
    Plan plan = plan_for(book, grid, base);
    if (plan.tied < best.tied) best = std::move(plan);
  }
  return best;
}

long double completions(const Grid& grid, const Cluster& cluster, int base) {
  long double ways = 1;
  for (int lane = 0; lane < grid.categories(); ++lane) {
    if (cluster.members[lane] != 0) ways *= count_matchings(grid, lane, base);
  }
  return ways;
}

/// A count that stops at the greatest number.
std::uint64_t times(std::uint64_t one, std::uint64_t other) {
  std::uint64_t product = 0;
  return __builtin_mul_overflow(one, other, &product) ? unlimited : product;
}

/// Visits what follows from each place that the guess's item can have.
template <class Visit>
void for_each_place(Search& search, const Grid& grid, Guess guess, const Visit& visit) {
  const int base = lane_of(guess.partner);
  for_each_in(row_of(base, grid[guess.item][base]), [&](Id partner) {
    Grid child = grid;
    child.link(guess.item, partner);
    if (search.follow_up(child)) visit(child);
  });
}

/// Grids that have each solution once between them. The search has met no dead end yet, so its
/// guesses depend only on the puzzle.
std::deque<Grid> cut_grid(Search& search, const Grid& root, std::size_t wanted) {
  std::deque<Grid> pieces{root};
  for (std::size_t cuts = 0; cuts < 4 * wanted && !pieces.empty() && pieces.size() < wanted;
       ++cuts) {
    const Grid grid = pieces.front();
    pieces.pop_front();
    const auto keep = [&](const Grid& piece) { pieces.push_back(piece); };
    const std::optional<Guess> guess = search.choose(grid);
    guess ? for_each_place(search, grid, *guess, keep) : keep(grid);
  }
  return pieces;
}

/// The search is confined to the cluster.
Count count_cluster(Search& search, const Grid& grid, const Cluster& cluster, int base,
                    std::uint64_t limit, const Meter& meter) {
  std::uint64_t sum = 0;
  static_cast<void>(search.explore(grid, [&](const Grid& placed) {
    std::uint64_t ways = 1;
    for (int lane = 0; lane < grid.categories(); ++lane) {
      if (cluster.members[lane] != 0) ways = times(ways, count_matchings(placed, lane, base));
    }
    sum += std::min(ways, limit - sum);
    return sum < limit;
  }));
  return count_of(sum, limit, meter);
}

/// Of a puzzle that has a solution, so that no cluster has none. Only the hardest is shared out,
/// and it comes first, so that the product so far is always a lower bound.
std::uint64_t count_by_clusters(const Rulebook& book, std::uint64_t limit, Share share,
                                Meter& meter) {
  Grid grid(book.puzzle());
  Search search(book, book.all_clues(), meter);
  if (!search.start(grid)) return 0;
  Plan plan = best_plan(book, grid);
  std::ranges::stable_sort(plan.clusters, std::greater{},
                           [](const Cluster& cluster) { return items_in(cluster.tied); });
  std::uint64_t total = 1;
  for (const Cluster& cluster : plan.clusters) {
    search.confine(cluster.tied, plan.base);
    const auto count_piece = [&](const Grid& piece, std::uint64_t most) {
      return count_cluster(search, piece, cluster, plan.base, most, meter);
    };
    const std::uint64_t enough = (limit - 1) / total + 1;
    const Count count =
        share.of > 1 && &cluster == plan.clusters.data()
            ? count_pieces(cut_grid(search, grid, share.pieces_wanted(sizeof(Grid))), share, enough,
                           count_piece)
            : count_piece(grid, enough);
    total = times(total, count.solutions);
    if (total == 0 || !count.is_exact()) break;
  }
  return std::min(total, limit);
}

struct Branch {
  Grid grid;
  float freedom = 0;
};

Branch branch_of(const Grid& grid, const Cluster& cluster, int base) {
  Branch branch{grid};
  for_each_in(cluster.members & grid.items(), [&](Id id) {
    branch.freedom += std::log2(static_cast<float>(std::popcount<Mask>(grid[id][base])));
  });
  return branch;
}

/// One unbiased guess at a cluster's count.
long double sample(const Rulebook& book, const Grid& root, const Cluster& cluster, int base,
                   Random& random, Meter& meter) {
  Search search(book, book.all_clues(), meter);
  search.confine(cluster.tied, base);
  const auto expand = [&](const Branch& branch, std::vector<Branch>& open) -> long double {
    const std::optional<Guess> guess = search.choose(branch.grid);
    if (!guess) return completions(branch.grid, cluster, base);
    for_each_place(search, branch.grid, *guess,
                   [&](const Grid& child) { open.push_back(branch_of(child, cluster, base)); });
    return 0;
  };
  return search::descend(branch_of(root, cluster, base), expand, random, meter);
}

}  // namespace

Count count_solutions(const Rulebook& book, std::uint64_t limit, Meter& meter, Share share) {
  const std::uint64_t listed = std::min(limit, few_solutions);
  const std::uint64_t found = find_solutions(book, book.all_clues(), listed, meter).size();
  if (found < listed || listed == limit) {
    // So few are all the first share's, unless other shares may have gone on to count them.
    const bool is_owner = share.of == 1 || (share.index == 0 && meter.cutoff() == Cutoff::none);
    return count_of(is_owner ? found : 0, limit, meter);
  }
  const std::uint64_t total = count_by_clusters(book, limit, share, meter);
  return count_of(share.of == 1 ? std::max(found, total) : total, limit, meter);
}

Estimate estimate_solutions(const Rulebook& book, std::uint64_t seed, Meter& meter) {
  const Count count = count_solutions(book, search::countable + 1, meter);
  if (!count.at_limit) return search::estimate_from(count);
  Grid root(book.puzzle());
  static_cast<void>(Propagator(book, book.all_clues()).start(root));
  const Plan plan = best_plan(book, root);
  const auto trial = [&](Random& random) {
    long double product = 1;
    for (const Cluster& cluster : plan.clusters) {
      product *= sample(book, root, cluster, plan.base, random, meter);
    }
    return product;
  };
  return search::estimate(trial, count.solutions, seed, meter);
}

}  // namespace puzzlesmith::logic
