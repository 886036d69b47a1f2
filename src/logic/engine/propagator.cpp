#include "logic/engine/propagator.h"

#include <algorithm>

#include "logic/engine/matching.h"

namespace puzzlesmith::logic {

Propagator::Propagator(const Rulebook& book, std::span<const int> entries) : book_(book) {
  direct_.reserve(2 * entries.size());
  lasting_.reserve(entries.size());
  for (const int entry : entries) {
    for (const Rulebook::Rule& rule : book.rules_of(entry)) {
      // One with no items is true or false whatever the grid holds.
      (book.is_direct(rule) || rule.item_count == 0 ? direct_ : lasting_).push_back(&rule);
    }
  }
}

bool Propagator::start(Grid& grid, Strength strength) {
  const auto applies = [&](const Rulebook::Rule* rule) { return book_.apply(*rule, grid); };
  return std::ranges::all_of(direct_, applies) && apply_lasting(grid, grid.items()) &&
         run(grid, strength);
}

bool Propagator::apply_lasting(Grid& grid, Row changed) {
  for (const Rulebook::Rule* rule : lasting_) {
    if (is_empty(rule->items & changed) || book_.apply(*rule, grid)) continue;
    culprits_ = rule->items;
    return false;
  }
  return true;
}

bool Propagator::run(Grid& grid, Strength strength) {
  for (bool has_tried_subsets = false;;) {
    if (!(strength == Strength::links ? grid.settle_by_links() : grid.settle())) {
      culprits_ = row_of(grid.culprit());
      return false;
    }
    const Row changed = grid.take_changed();
    if (!is_empty(changed)) {
      has_tried_subsets = false;
      if (!apply_lasting(grid, changed)) return false;
    } else if (strength == Strength::subsets && !has_tried_subsets) {
      has_tried_subsets = true;
      culprits_ = Row{};
      if (!apply_subsets(grid)) return false;
    } else {
      return true;
    }
  }
}

}  // namespace puzzlesmith::logic
