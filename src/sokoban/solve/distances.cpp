#include "sokoban/solve/distances.h"

namespace puzzlesmith::sokoban {

Distances::Distances(const Floor& floor, Meter& meter, Origin origin)
    : goal_count_(floor.goals().size()),
      pushes_(floor.stance_count() * goal_count_, unreachable),
      lines_(floor.size(), unreachable),
      live_pushes_(floor.size()) {
  constexpr std::size_t goals_between_polls = 64;
  for (std::size_t goal = 0; goal < goal_count_; ++goal) {
    if ((goal + 1) % goals_between_polls == 0 && !meter.poll()) return;
    if (origin == Origin::goals) {
      pull_from_goal(floor, goal);
    } else {
      push_from_start(floor, goal);
    }
  }
  if (origin == Origin::goals) count_lines(floor);
}

void Distances::pull_from_goal(const Floor& floor, std::size_t goal) {
  std::vector<Stance> queue;
  const auto reach = [&](Stance stance, int pushes) {
    std::uint16_t& known = pushes_[stance * goal_count_ + goal];
    if (known != unreachable) return;
    known = pushes;
    queue.push_back(stance);
  };
  for (const Direction side : directions) {
    reach(floor.stance_beside(floor.goals()[goal], side), 0);
  }
  for (std::size_t done = 0; done < queue.size();) {
    const Stance stance = queue[done++];
    const Square box = floor.square_of(stance);
    for (const Direction side : directions) {
      const Square before = floor.next(box, side);
      if (floor.next(before, side) == wall || floor.stance_beside(box, side) != stance) continue;
      live_pushes_[before] |= 1U << opposite(side);
      reach(floor.stance_beside(before, side), pushes(stance)[goal] + 1);
    }
  }
}

void Distances::push_from_start(const Floor& floor, std::size_t index) {
  std::vector<Stance> queue{floor.stance(floor.boxes()[index], Floor::player())};
  pushes_[queue[0] * goal_count_ + index] = 0;
  for (std::size_t done = 0; done < queue.size();) {
    const Stance stance = queue[done++];
    const Square box = floor.square_of(stance);
    for (const Direction side : directions) {
      const Square ahead = floor.next(box, opposite(side));
      if (ahead == wall || floor.next(box, side) == wall) continue;
      if (floor.stance_beside(box, side) != stance) continue;
      live_pushes_[box] |= 1U << opposite(side);
      const Stance next = floor.stance_beside(ahead, side);
      if (pushes(next)[index] != unreachable) continue;
      pushes_[next * goal_count_ + index] = pushes(stance)[index] + 1;
      queue.push_back(next);
    }
  }
}

void Distances::count_lines(const Floor& floor) {
  std::vector<Square> queue = floor.goals();
  for (const Square goal : queue) {
    lines_[goal] = 0;
  }
  for (std::size_t done = 0; done < queue.size(); ++done) {
    const Square end = queue[done];
    for (const Direction side : directions) {
      for (Square start = floor.next(end, side); may_push(start, opposite(side));
           start = floor.next(start, side)) {
        if (lines_[start] != unreachable) continue;
        lines_[start] = lines_[end] + 1;
        queue.push_back(start);
      }
    }
  }
}

}  // namespace puzzlesmith::sokoban
