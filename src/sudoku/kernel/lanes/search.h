#pragma once

// The lane engine. Each lane runs a depth-first search with a stack of its own. A step applies
// the rules to all lanes as planes, then turns the block into nodes, where each lane that has
// died, been solved or come to rest is dealt with in a few instructions. A lane with nothing to
// do takes a new puzzle or, when none is left, the oldest open branch of another lane.

#include <algorithm>
#include <memory>

#include "sudoku/kernel/kernel.h"
#include "sudoku/kernel/lanes/grids.h"
#include "sudoku/kernel/lanes/guess.h"
#include "sudoku/kernel/lanes/rules.h"
#include "sudoku/kernel/lanes/transpose.h"
#include "sudoku/kernel/solo/search.h"

namespace puzzlesmith::sudoku::PUZZLESMITH_TARGET::lanes {

/// Each guess on a path locks a digit into a triad of one box, and there are 2 * 81 of those.
inline constexpr int max_depth = 162;

struct alignas(64) Workspace {
  Planes block;
  Review review;
  /// By depth first, so that the shallow levels of all lanes share their pages.
  std::array<std::array<Node, lane_count + 1>, max_depth> stacks;
};

inline long g_steps, g_busy, g_nodes;
class Search {
 public:
  Search(Batch& batch, Workspace& workspace) : batch_(batch), space_(workspace) {}

  void run() {
    while (refill()) {
      if (!batch_.meter->poll(std::exchange(unreported_, 0))) break;
      step();
    }
    busy_.for_each([&](int lane) { batch_.tallies[lanes_[lane].puzzle].cut_short = true; });
    batch_.guesses += guesses_;
  }

 private:
  /// Steps without a solution after which a lane's work goes to the solo engine, which learns.
  static constexpr std::uint32_t stall_steps = 2048;
  static constexpr std::size_t claim_size = 32;

  struct Lane {
    std::uint32_t puzzle;
    /// The stack holds the levels from `bottom` up to `top`. Those below were given away.
    std::uint16_t bottom;
    std::uint16_t top;
  };

  void step() {
    Planes& block = space_.block;
    Review& review = space_.review;
    g_steps++; g_busy += busy_.size();
    transpose(block);
    if (fresh_.size() > 0) unpack_clues(block, std::exchange(fresh_, {}).lanes());
#define L narrow_chutes(block); narrow_boxes<false, false, false>(block, review);
#define F narrow_chutes(block); narrow_boxes<true, false, false>(block, review);
#define N narrow_chutes(block); narrow_boxes<false, true, false>(block, review);
#define A narrow_chutes(block); narrow_boxes<true, true, false>(block, review);
#define C narrow_chutes(block); narrow_boxes<true, true, true>(block, review);
    SCHED
#undef L
#undef F
#undef N
#undef A
#undef C
    const Lanes busy = busy_.lanes();
    const Lanes alive = busy & ~review.dead;
    const LaneSet resting(alive & review.unfilled & ~review.changed);
    if (resting.size() > 0) choose_guesses(block, review);
    transpose(block);

    guesses_ += resting.size();
    resting.for_each([&](int lane) { split(block, lane, space_.stacks[lanes_[lane].top++][lane]); });
    LaneSet(alive & ~review.unfilled).for_each([&](int lane) { record(lane); });
    LaneSet(busy & (review.dead | ~review.unfilled)).for_each([&](int lane) { backtrack(lane); });
  }

  void record(int lane) {
    Lane& state = lanes_[lane];
    std::uint64_t& solutions = batch_.tallies[state.puzzle].solutions;
    if (solutions < batch_.limit) {
      if (solutions == 0 && !batch_.solutions.empty()) {
        Node node;
        read_node(space_.block, lane, node);
        write_solution(node, batch_.solutions[state.puzzle]);
      }
      ++solutions;
      ++unreported_;
    }
    state.top = solutions == batch_.limit ? state.bottom : state.top;
  }

  void backtrack(int lane) {
    Lane& state = lanes_[lane];
    if (state.top == state.bottom) {
      busy_.remove(lane);
      return;
    }
    write_node(space_.block, lane, space_.stacks[--state.top][lane]);
  }

  bool refill() {
    LaneSet(~busy_.lanes()).for_each([&](int lane) {
      if (next_ == end_ && !claim()) return;
      pack_clues(batch_.puzzles[next_], space_.block, lane);
      batch_.tallies[next_] = {};
      lanes_[lane] = {static_cast<std::uint32_t>(next_++), 0, 0};
      fresh_.add(lane);
    });
    busy_ = LaneSet(busy_.lanes() | fresh_.lanes());
    if (exhausted_) {
      std::array<int, lane_count> idle;
      int n = 0;
      LaneSet(~busy_.lanes()).for_each([&](int lane) { idle[n++] = lane; });
      LaneSet(busy_).for_each([&](int lane) {
        Lane& s = lanes_[lane];
        if (batch_.tallies[s.puzzle].solutions == batch_.limit) { busy_.remove(lane); return; }
        if (n == 0 || s.top == s.bottom) return;
        int thief = idle[--n];
        write_node(space_.block, thief, space_.stacks[s.bottom++][lane]);
        lanes_[thief] = {s.puzzle, 0, 0};
        busy_.add(thief);
      });
    }
    return busy_.size() > 0;
  }

  bool claim() {
    if (exhausted_) return false;
    next_ = std::min(batch_.claimed.fetch_add(claim_size), batch_.puzzles.size());
    end_ = std::min(next_ + claim_size, batch_.puzzles.size());
    exhausted_ = next_ == end_;
    return !exhausted_;
  }

  Batch& batch_;
  Workspace& space_;
  std::array<Lane, lane_count> lanes_{};
  LaneSet busy_;
  LaneSet fresh_;
  std::size_t next_ = 0;
  std::size_t end_ = 0;
  bool exhausted_ = false;
  std::uint64_t unreported_ = 0;
  std::uint64_t guesses_ = 0;
};

inline void search_batch(Batch& batch) {
  static auto workspace = std::make_unique<Workspace>();
  Search(batch, *workspace).run();
}

}  // namespace puzzlesmith::sudoku::PUZZLESMITH_TARGET::lanes
