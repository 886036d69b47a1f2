#include "sudoku/canvas/repair/hitting_sets.h"

#include <algorithm>
#include <limits>

namespace puzzlesmith::sudoku::canvas {

HittingSets::HittingSets(std::vector<int> costs, Effort& effort)
    : costs_(std::move(costs)), effort_(effort), states_(costs_.size(), State::open) {}

bool HittingSets::search(const int& bound, const Judge& judge) {
  return extend(0, bound, judge);
}

/// Each missed set claims as much as all its elements have left of their costs. No cost is claimed
/// twice, so the claims add up to a lower bound.
HittingSets::Survey HittingSets::survey(int enough) {
  Survey found;
  unspent_ = costs_;
  int fewest_open = std::numeric_limits<int>::max();
  std::uint64_t steps = 0;
  for (int set = 0; set < sets_.size() && found.least_cost < enough; ++set) {
    const std::span<const int> elements = sets_[set];
    steps += elements.size();
    if (std::ranges::any_of(elements, [&](int each) { return states_[each] == State::chosen; }))
      continue;
    int open = 0;
    int claim = enough;
    for (const int element : elements) {
      if (states_[element] != State::open) continue;
      ++open;
      claim = std::min(claim, unspent_[element]);
    }
    for (const int element : elements) {
      unspent_[element] -= claim;
    }
    found.least_cost += claim;
    if (open < fewest_open) found.narrowest = set;
    fewest_open = std::min(fewest_open, open);
  }
  effort_.spend(50 + costs_.size() / 8 + 2 * steps);
  return found;
}

bool HittingSets::extend(int cost, const int& bound, const Judge& judge) {
  if (cost >= bound) return true;
  Survey found = survey(bound - cost);
  if (found.narrowest < 0) {
    const int known = sets_.size();
    if (!judge(chosen_)) return false;
    if (sets_.size() == known) return true;
    found = survey(bound - cost);
  }
  if (cost + found.least_cost >= bound) return true;

  std::vector<int> ways;
  std::ranges::copy_if(sets_[found.narrowest], std::back_inserter(ways),
                       [&](int element) { return states_[element] == State::open; });
  bool finished = true;
  for (const int element : ways) {
    states_[element] = State::chosen;
    chosen_.push_back(element);
    finished = finished && effort_.may_go_on() && extend(cost + costs_[element], bound, judge);
    chosen_.pop_back();
    states_[element] = State::barred;
  }
  for (const int element : ways) {
    states_[element] = State::open;
  }
  return finished;
}

}  // namespace puzzlesmith::sudoku::canvas
