#include "sokoban/solve/position.h"

#include <algorithm>

namespace puzzlesmith::sokoban {

Position::Position(const Floor& floor, const Distances& distances)
    : floor_(floor),
      distances_(distances),
      marks_(floor.size()),
      queue_(floor.size() + 1),
      is_held_(floor.size()) {
  marks_[wall] = wall_mark;
}

void Position::set_boxes(std::span<const Square> boxes) {
  for (const Square box : boxes_) {
    marks_[box] = 0;
  }
  boxes_.assign(boxes.begin(), boxes.end());
  for (const Square box : boxes_) {
    marks_[box] = box_mark;
  }
}

void Position::move_box(Square from, Square to) {
  marks_[from] = 0;
  marks_[to] = box_mark;
  auto place = std::ranges::find(boxes_, from);
  for (; place != boxes_.begin() && place[-1] > to; --place) {
    *place = place[-1];
  }
  for (; place + 1 != boxes_.end() && place[1] < to; ++place) {
    *place = place[1];
  }
  *place = to;
}

void Position::remove_box(Square box) {
  marks_[box] = 0;
  std::erase(boxes_, box);
}

Square Position::walk_from(Square player) {
  if (++walk_mark_ == box_mark) {
    std::ranges::replace_if(
        marks_, [](std::uint32_t mark) { return mark < box_mark; }, 0);
    walk_mark_ = 1;
  }
  const std::uint32_t mark = walk_mark_;
  std::size_t reached = 1;
  Square least = player;
  queue_[0] = player;
  marks_[player] = mark;
  for (std::size_t done = 0; done < reached; ++done) {
    least = std::min(least, queue_[done]);
    // With no branch, since which neighbours are new cannot be predicted.
    for (const Square next : floor_.neighbours(queue_[done])) {
      const std::uint32_t before = marks_[next];
      queue_[reached] = next;
      reached += static_cast<std::size_t>(before < mark);
      marks_[next] = std::max(before, mark);
    }
  }
  reached_ = reached;
  return least;
}

std::uint32_t Position::stage() const {
  constexpr std::uint32_t grades_of_room = 8;
  const std::uint32_t on_goals =
      std::ranges::count_if(boxes_, [&](Square box) { return floor_.is_goal(box); });
  return on_goals * grades_of_room + reached_ * grades_of_room / floor_.size();
}

void Position::count_steps(std::vector<std::uint16_t>& steps) const {
  steps.assign(floor_.size(), Distances::unreachable);
  steps[queue_[0]] = 0;
  for (const Square square : std::span(queue_).first(reached_)) {
    for (const Square next : floor_.neighbours(square)) {
      if (is_in_reach(next)) steps[next] = std::min<int>(steps[next], steps[square] + 1);
    }
  }
}

void Position::list_pushes(std::vector<Push>& pushes) const {
  pushes.clear();
  for (const Square box : boxes_) {
    for (const Direction direction : directions) {
      if (distances_.may_push(box, direction) && is_free(floor_.next(box, direction)) &&
          is_in_reach(floor_.next(box, opposite(direction)))) {
        pushes.push_back({box, static_cast<std::uint8_t>(direction)});
      }
    }
  }
}

bool Position::is_frozen_astray(Square box) {
  const auto has_room = [&](Direction direction) {
    return distances_.may_push(box, direction) && is_free(floor_.next(box, direction)) &&
           is_free(floor_.next(box, opposite(direction)));
  };
  if (std::ranges::any_of(directions, has_room)) return false;

  // Take the boxes that touch it to be held, and release those that could move even so.
  cluster_.assign(1, box);
  is_held_[box] = 1;
  for (std::size_t done = 0; done < cluster_.size(); ++done) {
    for (const Square next : floor_.neighbours(cluster_[done])) {
      if (!has_box(next) || is_held_[next] != 0) continue;
      is_held_[next] = 1;
      cluster_.push_back(next);
    }
  }
  const auto release = [&](Square held) {
    if (could_move(held)) is_held_[held] = 0;
    return is_held_[held] == 0;
  };
  while (is_held_[box] != 0 && std::erase_if(cluster_, release) > 0) {
  }
  const bool is_lost = is_held_[box] != 0 && std::ranges::any_of(cluster_, [&](Square held) {
                         return !floor_.is_goal(held);
                       });
  for (const Square held : cluster_) {
    is_held_[held] = 0;
  }
  return is_lost;
}

bool Position::could_move(Square box) const {
  return std::ranges::any_of(directions, [&](Direction direction) {
    return distances_.may_push(box, direction) && is_held_[floor_.next(box, direction)] == 0 &&
           is_held_[floor_.next(box, opposite(direction))] == 0;
  });
}

}  // namespace puzzlesmith::sokoban
