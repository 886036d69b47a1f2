#include "sokoban/solve/matching.h"

#include <algorithm>
#include <limits>
#include <numeric>

namespace puzzlesmith::sokoban {

Matching::Matching(const Floor& floor, const Distances& distances)
    : floor_(floor),
      distances_(distances),
      pairs_{std::vector(floor.goals().size(), nobody), std::vector<Cost>(floor.goals().size())},
      is_unpaired_(floor.stance_count()),
      costs_(floor.goals().size()),
      before_(floor.goals().size()),
      order_(floor.goals().size()) {}

std::optional<std::uint32_t> Matching::pair(std::span<const Square> boxes, Square player,
                                            Meter& meter) {
  constexpr std::size_t boxes_between_polls = 64;
  stances_.clear();
  for (const Square box : boxes) {
    stances_.push_back(floor_.stance(box, player));
    is_unpaired_[stances_.back()] = true;
  }
  for (Stance& owner : pairs_.owners) {
    if (owner != nobody && is_unpaired_[owner]) {
      is_unpaired_[owner] = false;
    } else {
      owner = nobody;
    }
  }
  std::size_t added = 0;
  bool is_going = true;
  for (const Stance box : stances_) {
    if (!is_unpaired_[box]) continue;
    is_unpaired_[box] = false;
    is_going =
        is_going && add_box(pairs_, box) && (++added % boxes_between_polls != 0 || meter.poll());
  }
  return is_going ? std::optional(total_of(pairs_)) : std::nullopt;
}

std::optional<std::uint32_t> Matching::bound_after(Stance before, Stance after) {
  trial_ = pairs_;
  *std::ranges::find(trial_.owners, before) = nobody;
  return add_box(trial_, after) ? std::optional(total_of(trial_)) : std::nullopt;
}

/// Dijkstra's search from the box to a free goal, through boxes that would have to change goals.
bool Matching::add_box(Pairs& pairs, Stance box) {
  constexpr Cost endless = std::numeric_limits<Cost>::max();
  const std::uint32_t count = order_.size();
  std::ranges::fill(costs_, endless);
  std::iota(order_.begin(), order_.end(), 0);
  std::uint32_t settled = 0;
  std::uint32_t last = count;
  Cost offset = 0;
  for (Stance mover = box; mover != nobody; mover = pairs.owners[last]) {
    const std::span<const std::uint16_t> pushes = distances_.pushes(mover);
    if (last != count) offset = costs_[last] - pushes[last] + pairs.prices[last];
    std::uint32_t nearest = settled;
    Cost least = endless;
    for (std::uint32_t index = settled; index < count; ++index) {
      const std::uint32_t goal = order_[index];
      const Cost cost = offset + pushes[goal] - pairs.prices[goal];
      if (pushes[goal] != Distances::unreachable && cost < costs_[goal]) {
        costs_[goal] = cost;
        before_[goal] = last;
      }
      // Ties are common, and a free goal ends the search.
      if (costs_[goal] < least || (costs_[goal] == least && pairs.owners[goal] == nobody)) {
        least = costs_[goal];
        nearest = index;
      }
    }
    if (least == endless) return false;
    std::swap(order_[settled], order_[nearest]);
    last = order_[settled++];
  }
  for (const std::uint32_t goal : std::span(order_).first(settled)) {
    pairs.prices[goal] += costs_[goal] - costs_[last];
  }
  for (; before_[last] != count; last = before_[last]) {
    pairs.owners[last] = pairs.owners[before_[last]];
  }
  pairs.owners[last] = box;
  return true;
}

std::uint32_t Matching::total_of(const Pairs& pairs) const {
  std::uint32_t total = 0;
  for (std::size_t goal = 0; goal < pairs.owners.size(); ++goal) {
    total += distances_.pushes(pairs.owners[goal])[goal];
  }
  return total;
}

}  // namespace puzzlesmith::sokoban
