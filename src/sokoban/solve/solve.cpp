#include "puzzlesmith/sokoban/solve.h"

#include <algorithm>
#include <new>

#include "puzzlesmith/sokoban/replay.h"
#include "sokoban/solve/obstacles.h"
#include "sokoban/solve/search.h"

namespace puzzlesmith::sokoban {
namespace {

/// Joins the pushes by shortest walks.
std::string lurd_of(const Floor& floor, const Distances& distances,
                    const std::vector<Push>& pushes) {
  Position position(floor, distances);
  position.set_boxes(floor.boxes());
  Square player = Floor::player();
  std::vector<std::uint16_t> steps;
  std::string lurd;
  for (const Push push : pushes) {
    position.walk_from(floor.next(push.box, opposite(push.direction)));
    position.count_steps(steps);
    while (steps[player] > 0) {
      const Direction way = std::ranges::min(
          directions, {}, [&](Direction each) { return steps[floor.next(player, each)]; });
      lurd += walk_letters[way];
      player = floor.next(player, way);
    }
    for (int length = 0; length < push.length; ++length) {
      lurd += push_letters[push.direction];
      player = floor.next(player, push.direction);
    }
    position.move_box(push.box, floor.next(player, push.direction));
  }
  return lurd;
}

/// Fills in all but the cutoff and a verdict of failure.
void seek(const Level& level, Aim aim, Meter& meter, Solution& solution) {
  const Floor floor(level);
  const std::size_t memory = memory_of(meter.budget());
  if (Distances::bytes_for(floor) > memory) {
    meter.run_out_of_memory();
    return;
  }
  const Distances distances(floor, meter);
  const auto run = [&](Quest quest) {
    if (meter.cutoff() != Cutoff::none) return;
    quest.memory = memory - Distances::bytes_for(floor);
    const Outcome outcome = search(floor, distances, quest, meter);
    solution.positions += outcome.positions;
    if (!outcome.pushes) return;
    solution.lurd = lurd_of(floor, distances, *outcome.pushes);
    solution.verdict = Verdict::solvable;
  };
  // Pushes alone allow more pruning, and their answer then bounds the search for lines.
  run({.aim = aim == Aim::pushes_then_lines ? Aim::pushes : aim});
  if (aim != Aim::pushes_then_lines || solution.verdict != Verdict::solvable) return;
  const Replay known = replay(level, solution.lurd);
  const Cost to_beat{static_cast<std::uint32_t>(known.pushes),
                     static_cast<std::uint32_t>(known.lines)};
  run({.aim = aim, .to_beat = to_beat});
}

}  // namespace

Solution solve(const Level& level, const Budget& budget, Aim aim) {
  if (budget.stop.stop_requested()) return {.cutoff = Cutoff::stop};
  if (!find_sealed(level).empty()) return {.verdict = Verdict::none};
  if (replay(level, "").solved) return {.verdict = Verdict::solvable};
  Meter meter(budget);
  Solution solution;
  try {
    seek(level, aim, meter, solution);
  } catch (const std::bad_alloc&) {
    meter.run_out_of_memory();
  }
  const bool is_done = solution.verdict == Verdict::solvable && aim != Aim::pushes_then_lines;
  if (!is_done) solution.cutoff = meter.cutoff();
  if (solution.verdict == Verdict::unknown && solution.cutoff == Cutoff::none) {
    solution.verdict = Verdict::none;
  }
  return solution;
}

}  // namespace puzzlesmith::sokoban
