#include "sokoban/solve/retreat.h"

#include <algorithm>

namespace puzzlesmith::sokoban {

Retreat::Retreat(const Floor& floor, bool is_greedy, Meter& meter)
    : floor_(floor),
      is_greedy_(is_greedy),
      meter_(meter),
      distances_(floor, meter, Distances::Origin::start),
      position_(floor, distances_),
      matching_(floor, distances_),
      tree_(floor.boxes().size()) {
  add_endings();
}

/// The player may end in any region.
void Retreat::add_endings() {
  position_.set_boxes(floor_.goals());
  for (const Square goal : floor_.goals()) {
    for (const Square player : floor_.neighbours(goal)) {
      if (!position_.is_free(player) || position_.is_in_reach(player)) continue;
      const auto [index, is_new] = tree_.find_or_add(floor_.goals(), position_.walk_from(player));
      if (!is_new) continue;
      const std::optional<std::uint32_t> bound = matching_.pair(floor_.goals(), player, meter_);
      if (!meter_.poll()) return;
      tree_[index].bound = bound.value_or(0);
      if (bound) enqueue(index);
    }
  }
}

std::optional<Tree::Index> Retreat::advance() {
  Tree::Index index = 0;
  do {
    if (frontier_.is_empty()) return std::nullopt;
    index = frontier_.take();
  } while (tree_[index].is_closed);
  tree_[index].is_closed = true;

  position_.set_boxes(tree_.boxes(index));
  position_.walk_from(tree_.player(index));
  pulls_.clear();
  for (const Square box : position_.boxes()) {
    for (const Direction side : directions) {
      const Square before = floor_.next(box, side);
      if (position_.is_in_reach(before) && distances_.may_push(before, opposite(side)) &&
          position_.is_free(floor_.next(before, side))) {
        pulls_.push_back({before, static_cast<std::uint8_t>(opposite(side))});
      }
    }
  }
  if (!pulls_.empty() && matching_.pair(position_.boxes(), tree_.player(index), meter_)) {
    // With very many boxes, one position takes long enough to overrun a budget.
    const bool is_slow = floor_.boxes().size() > 64;
    for (const Push push : pulls_) {
      if (is_slow && !meter_.poll()) break;
      pull(index, push);
    }
  }
  return index;
}

void Retreat::pull(Tree::Index parent, Push push) {
  const Direction back = opposite(push.direction);
  const Square box = floor_.next(push.box, push.direction);
  position_.move_box(box, push.box);
  const auto [index, is_new] =
      tree_.find_or_add(position_.boxes(), position_.walk_from(floor_.next(push.box, back)));
  Node& node = tree_[index];
  if (is_new) {
    node.set_bound(matching_.bound_after(floor_.stance_beside(box, back),
                                         floor_.stance_beside(push.box, back)));
  }
  if (node.take_way(parent, {tree_[parent].cost.first + 1}, push, is_new)) enqueue(index);
  position_.move_box(push.box, box);
}

void Retreat::enqueue(Tree::Index index) {
  const std::uint32_t pulls = tree_[index].cost.first;
  const std::uint32_t bound = tree_[index].bound;
  if (is_greedy_) {
    frontier_.add(position_.stage(), {bound, pulls, 0}, index);
  } else {
    frontier_.add(0, {pulls + bound, bound, 0}, index);
  }
}

bool Retreat::is_start(Tree::Index index) const {
  // The player's square is the least of all, so it names its region.
  return tree_.player(index) == Floor::player() &&
         std::ranges::equal(tree_.boxes(index), floor_.boxes());
}

std::vector<Push> Retreat::way_from(Tree::Index index) {
  std::vector<Push> pushes = tree_.path_to(index);
  std::ranges::reverse(pushes);
  return pushes;
}

std::size_t Retreat::bytes() const {
  return Distances::bytes_for(floor_) + tree_.bytes_with(4 * floor_.boxes().size()) +
         frontier_.bytes();
}

}  // namespace puzzlesmith::sokoban
