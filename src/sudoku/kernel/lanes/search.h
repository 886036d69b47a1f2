#pragma once

// The lane engine. Each lane runs a depth-first search with a stack of its own. After a step, each
// lane that has died, been solved or come to rest is dealt with in a few instructions. A lane with
// nothing to do takes a new puzzle or, when none is left, the oldest open branch of another lane.
// Work that suits the lanes badly, a stalled branch or the last few puzzles, goes to the solo
// engine.

#include <algorithm>

#include "sudoku/kernel/kernel.h"
#include "sudoku/kernel/lanes/step.h"
#include "sudoku/kernel/scratch.h"
#include "sudoku/kernel/solo/search.h"

namespace puzzlesmith::sudoku::PUZZLESMITH_TARGET::lanes {

struct alignas(64) Workspace {
  Planes block;
  Review review;
  /// By depth first, so that the shallow levels of all lanes share their pages. The extra node
  /// keeps a lane's levels out of one cache set.
  std::array<std::array<Node, lane_count + 1>, max_depth> stacks;
};

class Search {
 public:
  Search(Batch& batch, Workspace& workspace) : batch_(batch), space_(workspace) {
    space_.block = {};
  }

  void run() {
    while (refill() && may_go_on()) {
      const Outcome outcome = step(space_.block, space_.review, busy_, std::exchange(fresh_, {}));
      ++steps_;
      guesses_ += outcome.resting.size();
      outcome.resting.for_each(
          [&](int lane) { split(space_.block, lane, space_.stacks[lanes_[lane].top++][lane]); });
      outcome.solved.for_each([&](int lane) { record(lane); });
      outcome.ended.for_each([&](int lane) { backtrack(lane); });
      hand_over_misfits();
    }
    busy_.for_each([&](int lane) { give_up(tally_of(lane)); });
    batch_.guesses += guesses_;
    if (!LaneSet(as<Lanes>(largest_digits_ > 9)).empty()) batch_.has_bad_digit = true;
    if (batch_.meter != nullptr) batch_.meter->add(unreported_);
  }

 private:
  /// With no more busy lanes than this, a step costs more than the solo engine would.
  static constexpr int few_lanes = lane_count / 32;
  /// A search for more solutions than this may yet fill the lanes.
  static constexpr std::uint64_t few_solutions = 16;
  static constexpr std::size_t claim_size = 32;

  struct Lane {
    std::uint32_t puzzle;
    /// The step at which this line of work began or last found a solution.
    std::uint32_t since;
    /// The stack holds the levels from `bottom` up to `top`. Those below were given away.
    std::uint16_t bottom;
    std::uint16_t top;
  };

  Tally& tally_of(int lane) { return batch_.tallies[lanes_[lane].puzzle]; }

  [[nodiscard]] bool is_over(const Tally& tally) const {
    return tally.solutions == batch_.limit || tally.cut_short;
  }

  void give_up(Tally& tally) const { tally.cut_short = tally.solutions < batch_.limit; }

  bool may_go_on() {
    return batch_.meter == nullptr || batch_.meter->poll(std::exchange(unreported_, 0));
  }

  void record(int lane) {
    Lane& state = lanes_[lane];
    Tally& tally = tally_of(lane);
    if (!is_over(tally)) {
      ++tally.solutions;
      ++unreported_;
      if (tally.solutions == 1 && !batch_.solutions.empty()) {
        write_solution(space_.block, lane, batch_.solutions[state.puzzle]);
      }
      if (batch_.visit != nullptr) show(lane);
    }
    state.since = steps_;
    state.top = is_over(tally) ? state.bottom : state.top;
  }

  void show(int lane) {
    Grid solution;
    write_solution(space_.block, lane, solution);
    if (!(*batch_.visit)(solution)) give_up(tally_of(lane));
  }

  void backtrack(int lane) {
    Lane& state = lanes_[lane];
    if (state.top == state.bottom) {
      busy_.remove(lane);
      return;
    }
    write_node(space_.block, lane, space_.stacks[--state.top][lane]);
  }

  void hand_over_misfits() {
    if (exhausted_ && batch_.limit <= few_solutions && busy_.size() <= few_lanes) {
      LaneSet(busy_).for_each([&](int lane) { hand_over(lane); });
    } else if (steps_ % (batch_.stall_steps / 8 + 1) == 0) {
      LaneSet(busy_).for_each([&](int lane) {
        if (steps_ - lanes_[lane].since >= batch_.stall_steps) hand_over(lane);
      });
    }
  }

  /// Has the solo engine finish a lane's node and its whole stack.
  [[gnu::noinline]] void hand_over(int lane) {
    Lane& state = lanes_[lane];
    Tally& tally = tally_of(lane);
    Node node;
    read_node(space_.block, lane, node);
    while (!is_over(tally)) {
      const bool keep = tally.solutions == 0 && !batch_.solutions.empty();
      const Goal goal{.limit = batch_.limit - tally.solutions,
                      .kept = keep ? batch_.solutions.subspan(state.puzzle, 1) : std::span<Grid>{},
                      .visit = batch_.visit,
                      .meter = batch_.meter,
                      .patience = batch_.patience,
                      .guesses = &guesses_};
      const Tally part = solo::search_marks(marks_of(node), goal);
      tally = {.solutions = tally.solutions + part.solutions, .cut_short = part.cut_short};
      if (state.top == state.bottom) break;
      node = space_.stacks[--state.top][lane];
    }
    busy_.remove(lane);
  }

  /// Gives idle lanes work, and says whether any lane has some.
  bool refill() {
    if (!exhausted_) {
      LaneSet(~busy_.lanes()).for_each([&](int lane) { start_puzzle(lane); });
      busy_ = LaneSet(busy_.lanes() | fresh_.lanes());
    }
    if (exhausted_) share_branches();
    return !busy_.empty();
  }

  void start_puzzle(int lane) {
    if (next_ == end_ && !claim()) return;
    pack_clues(batch_.puzzles[next_], space_.block, lane, largest_digits_);
    batch_.tallies[next_] = {};
    lanes_[lane] = {static_cast<std::uint32_t>(next_++), steps_, 0, 0};
    fresh_.add(lane);
  }

  bool claim() {
    if (exhausted_) return false;
    next_ = std::min(batch_.claimed.fetch_add(claim_size), batch_.puzzles.size());
    end_ = std::min(next_ + claim_size, batch_.puzzles.size());
    exhausted_ = next_ == end_;
    return !exhausted_;
  }

  void share_branches() {
    std::array<int, lane_count> idle;
    int idle_count = 0;
    LaneSet(~busy_.lanes()).for_each([&](int lane) { idle[idle_count++] = lane; });
    LaneSet(busy_).for_each([&](int lane) {
      Lane& state = lanes_[lane];
      if (is_over(tally_of(lane))) {
        busy_.remove(lane);
      } else if (idle_count > 0 && state.top != state.bottom) {
        const int taker = idle[--idle_count];
        write_node(space_.block, taker, space_.stacks[state.bottom++][lane]);
        lanes_[taker] = {state.puzzle, state.since, 0, 0};
        busy_.add(taker);
      }
    });
  }

  Batch& batch_;
  Workspace& space_;
  std::array<Lane, lane_count> lanes_{};
  LaneSet busy_;
  LaneSet fresh_;
  /// The puzzles that this thread has claimed and not begun.
  std::size_t next_ = 0;
  std::size_t end_ = 0;
  bool exhausted_ = false;
  LaneBytes largest_digits_{};
  std::uint32_t steps_ = 0;
  std::uint64_t unreported_ = 0;
  std::uint64_t guesses_ = 0;
};

inline void search_batch(Batch& batch) {
  if (batch.claimed >= batch.puzzles.size()) return;
  const Scratch scratch(sizeof(Workspace));
  Search(batch, *new (scratch.data()) Workspace).run();
}

}  // namespace puzzlesmith::sudoku::PUZZLESMITH_TARGET::lanes
