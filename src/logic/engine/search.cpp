#include "logic/engine/search.h"

#include <algorithm>
#include <limits>

#include "logic/engine/learning/learner.h"

namespace puzzlesmith::logic {
namespace {

constexpr std::uint64_t nodes_between_polls = 256;
/// Old dead ends count for less, since each new one counts for more.
constexpr float blame_growth = 1.02F;
constexpr float greatest_blame = 1e20F;
/// Past so many, learning clauses pays.
constexpr std::uint64_t dead_ends_before_learning = 16;

}  // namespace

Search::Search(const Rulebook& book, std::span<const int> entries, Meter& meter)
    : propagator_(book, entries), meter_(meter) {
  blame_.fill(0.1F);
  for (const Rulebook::Rule* rule : propagator_.lasting_rules()) {
    for (const Id id : book.items_of(*rule)) {
      blame_[id] += 1;
    }
  }
}

void Search::confine(Row items, int lane) {
  items_ = items;
  lanes_ = row_of(lane, std::numeric_limits<Mask>::max());
}

std::optional<Guess> Search::choose(const Grid& grid) const {
  // Items that are known to go together share their blame, and the first speaks for them all.
  std::optional<Guess> best;
  float best_score = 0;
  Row seen{};
  for_each_in(grid.items() & items_, [&](Id id) {
    if (has(seen, id)) return;
    const Row sizes = sizes_of(grid[id]);
    const Row linked = grid[id] & std::bit_cast<Row>(sizes == 1);
    seen |= linked;
    const Row spare = (sizes & lanes_) - 2;
    int lane = 0;
    for (int other = 1; other < grid.categories(); ++other) {
      if (spare[other] < spare[lane]) lane = other;
    }
    if (spare[lane] > most_items) return;
    float blame = 0;
    for_each_in(linked, [&](Id member) { blame += blame_[member]; });
    const float score = blame / static_cast<float>(sizes[lane]);
    if (best && score <= best_score) return;
    best = {id, first_in(lane, grid[id][lane])};
    best_score = score;
  });
  return best;
}

bool Search::survives(Grid& grid, Guess guess) {
  if (propagator_.run(grid)) return true;
  for_each_in(propagator_.culprits() | row_of(guess.item),
              [&](Id id) { blame_[id] += next_blame_; });
  next_blame_ *= blame_growth;
  if (next_blame_ > greatest_blame) {
    for (float& blame : blame_) {
      blame /= greatest_blame;
    }
    next_blame_ /= greatest_blame;
  }
  if (dead_ends_left_ > 0) --dead_ends_left_;
  return false;
}

bool Search::descend(Grid& grid, const Visit& visit) {
  while (const std::optional<Guess> guess = choose(grid)) {
    if (dead_ends_left_ == 0 || (++nodes_ % nodes_between_polls == 0 && !meter_.poll())) {
      return false;
    }
    Grid child = grid;
    child.link(guess->item, guess->partner);
    if (survives(child, *guess) && !descend(child, visit)) return false;
    grid.part(guess->item, guess->partner);
    if (!survives(grid, *guess)) return true;
  }
  return visit(grid);
}

bool Search::explore(Grid grid, const Visit& visit, std::uint64_t dead_ends) {
  dead_ends_left_ = dead_ends;
  return descend(grid, visit);
}

std::vector<Solution> find_solutions(const Rulebook& book, std::span<const int> entries, Grid grid,
                                     std::size_t limit, Meter& meter) {
  std::vector<Solution> found;
  Search search(book, entries, meter);
  if (!search.start(grid)) return found;
  const Search::Visit keep = [&](const Grid& solved) {
    found.push_back(solved.solution());
    return found.size() < limit;
  };
  const bool is_over =
      search.explore(grid, keep, dead_ends_before_learning) || found.size() == limit;
  // Learning is slow to see that eleven items do not fit in ten places.
  if (!is_over && meter.cutoff() == Cutoff::none && search.follow_up(grid, Strength::subsets)) {
    add_solutions_by_learning(book, entries, grid, limit, meter, found);
  }
  return found;
}

}  // namespace puzzlesmith::logic
