#include "sokoban/solve/corrals.h"

#include <algorithm>
#include <unordered_set>

namespace puzzlesmith::sokoban {
namespace {

constexpr std::size_t largest_fence = 12;
constexpr std::size_t most_fence_positions = 100;
constexpr std::size_t bytes_for_each_known = 128;

}  // namespace

void Corrals::Area::add(Square square) {
  if (square == wall || contains(square)) return;
  is_in_[square] = 1;
  squares_.push_back(square);
}

void Corrals::Area::clear() {
  for (const Square square : squares_) {
    is_in_[square] = 0;
  }
  squares_.clear();
}

Corrals::Corrals(const Floor& floor, const Distances& distances, std::size_t bytes)
    : floor_(floor),
      distances_(distances),
      seen_(floor.size()),
      area_(floor.size()),
      model_(floor, distances),
      most_known_(bytes / bytes_for_each_known) {}

void Corrals::prune(const Position& position, Square player, bool may_reorder,
                    std::vector<Push>& pushes) {
  if (!position.has_corral()) return;
  seen_.clear();
  for (const Square box : position.boxes()) {
    for (const Square seed : floor_.neighbours(box)) {
      if (pushes.empty()) return;
      if (!position.is_free(seed) || position.is_in_reach(seed) || seen_.contains(seed)) continue;
      const bool is_better = is_pi_corral(position, seed) && inward_.size() < pushes.size();
      if (is_better && (may_reorder || inward_.empty())) pushes = inward_;
      find_fence(position, seed);
      if (!pushes.empty() && is_fence_lost(player)) pushes.clear();
    }
  }
}

bool Corrals::is_pi_corral(const Position& position, Square seed) {
  area_.clear();
  area_.add(seed);
  bool is_finished = true;
  for (std::size_t done = 0; done < area_.squares().size();) {
    const Square square = area_.squares()[done++];
    is_finished = is_finished && position.has_box(square) == floor_.is_goal(square);
    if (position.has_box(square)) {
      if (!take_in_obstacles(position, square)) return false;
      continue;
    }
    for (const Square next : floor_.neighbours(square)) {
      area_.add(next);
    }
  }
  if (is_finished) return false;
  position.list_pushes(inward_);
  std::erase_if(inward_, [&](const Push& push) { return !area_.contains(push.box); });
  return true;
}

bool Corrals::take_in_obstacles(const Position& position, Square box) {
  return std::ranges::all_of(directions, [&](Direction direction) {
    const Square behind = floor_.next(box, opposite(direction));
    const Square ahead = floor_.next(box, direction);
    const bool is_barred = position.has_box(ahead) && area_.contains(ahead);
    if (!distances_.may_push(box, direction) || is_barred) return true;
    // What is in the corral stays as it is until one of its boxes moves.
    const Square obstacle = position.is_in_reach(behind) ? ahead : behind;
    if (position.is_in_reach(obstacle)) return false;
    area_.add(obstacle);
    return true;
  });
}

void Corrals::find_fence(const Position& position, Square seed) {
  fence_.clear();
  std::size_t done = seen_.squares().size();
  seen_.add(seed);
  while (done < seen_.squares().size()) {
    for (const Square next : floor_.neighbours(seen_.squares()[done++])) {
      if (position.is_free(next)) seen_.add(next);
      if (!position.has_box(next)) continue;
      fence_.push_back(next);
      for (const Square prop : floor_.neighbours(next)) {
        if (position.has_box(prop)) fence_.push_back(prop);
      }
    }
  }
  std::ranges::sort(fence_);
  fence_.erase(std::unique(fence_.begin(), fence_.end()), fence_.end());
}

bool Corrals::is_fence_lost(Square player) {
  const auto is_goal = [&](Square box) { return floor_.is_goal(box); };
  if (fence_.size() < 2 || fence_.size() > largest_fence || std::ranges::all_of(fence_, is_goal)) {
    return false;
  }
  model_.set_boxes(fence_);
  const Key key = key_of_model(player);
  if (const auto found = known_.find(key); found != known_.end()) return found->second;
  if (known_.size() >= most_known_) known_.clear();
  return known_[key] = search_fence(key);
}

bool Corrals::search_fence(const Key& start) {
  area_.clear();
  for (std::size_t square = 1; square < floor_.size(); ++square) {
    if (!model_.is_in_reach(square)) area_.add(square);
  }
  std::unordered_set<Key> found{start};
  std::vector<Key> waiting{start};
  std::vector<Push> pushes;
  while (!waiting.empty() && found.size() < most_fence_positions) {
    const Key key = std::move(waiting.back());
    waiting.pop_back();
    fence_.assign(key.begin(), key.end() - 1);
    model_.set_boxes(fence_);
    model_.walk_from(key.back());
    model_.list_pushes(pushes);
    for (const Push push : pushes) {
      const Square ahead = floor_.next(push.box, push.direction);
      model_.set_boxes(fence_);
      model_.move_box(push.box, ahead);
      if (model_.is_frozen_astray(ahead)) continue;
      // Taking a box away never makes a position harder.
      if (!area_.contains(ahead)) model_.remove_box(ahead);
      Key next = key_of_model(push.box);
      if (is_model_cleared()) return false;
      if (found.insert(next).second) waiting.push_back(std::move(next));
    }
  }
  return waiting.empty();
}

Corrals::Key Corrals::key_of_model(Square player) {
  Key key(model_.boxes().begin(), model_.boxes().end());
  key += static_cast<char16_t>(model_.walk_from(player));
  return key;
}

bool Corrals::is_model_cleared() const {
  return !model_.has_corral() ||
         std::ranges::all_of(model_.boxes(), [&](Square box) { return floor_.is_goal(box); });
}

}  // namespace puzzlesmith::sokoban
