#pragma once

// Thinning on the lane engine. Each lane keeps one draft to its end, and starts the search for the
// next clue's rival in the step after the last search ended, so the lanes stay full.

#include "sudoku/kernel/lanes/search.h"
#include "sudoku/kernel/thinning/each.h"
#include "sudoku/kernel/thinning/lane_list.h"
#include "sudoku/kernel/thinning/roots.h"

namespace puzzlesmith::sudoku::PUZZLESMITH_TARGET::thinning {

/// With no more drafts than this, a step costs more than the solo engine would.
inline constexpr int few_drafts = std::min(lane_count / 8, 32);

struct Workspace : lanes::Workspace {
  std::array<Trial, lane_count> trials;
  std::array<Roots, lane_count> roots;
};

class Search {
 public:
  Search(std::span<Draft> drafts, const Thinning& how, Workspace& workspace)
      : waiting_(drafts), how_(how), space_(workspace) {
    space_.block = {};
  }

  bool run(Meter& meter) {
    for (int lane = 0; lane < lane_count; ++lane) {
      busy_.add(lane);
      start_draft(lane);
    }
    while (busy_.size() > few_drafts) {
      if (!meter.poll()) return false;
      start_searches();
      const lanes::Outcome outcome = lanes::eager_step(space_.block, space_.review, busy_);
      move_searches_on(outcome);
      move_trials_on();
    }
    bool going = true;
    busy_.for_each([&](int lane) { going = going && finish(space_.trials[lane], meter); });
    return going;
  }

 private:
  [[gnu::noinline]] void start_searches() {
    searching_.drain([&](unsigned lane) {
      lanes::Node first;
      depths_[lane] =
          space_.roots[lane].make(space_.trials[lane], first, space_.stacks[0][lane]) ? 1 : 0;
      lanes::write_node(space_.block, lane, first);
    });
  }

  [[gnu::noinline]] void move_searches_on(const lanes::Outcome& outcome) {
    outcome.resting.for_each(
        [&](int lane) { lanes::split(space_.block, lane, space_.stacks[depths_[lane]++][lane]); });
    outcome.solved.for_each([&](int lane) { keeping_.add(lane); });
    LaneList dead;
    LaneList backtracking;
    lanes::LaneSet(outcome.ended.lanes() & ~outcome.solved.lanes()).for_each([&](int lane) {
      dead.add(lane);
    });
    dead.sort([&](unsigned lane) { return depths_[lane] == 0; }, lifting_, backtracking);
    backtracking.drain([&](unsigned lane) {
      lanes::write_node(space_.block, lane, space_.stacks[--depths_[lane]][lane]);
    });
  }

  /// Takes each lane whose search has ended to the next clue that needs one.
  [[gnu::noinline]] void move_trials_on() {
    LaneList doubting;
    LaneList over;
    while (!keeping_.empty() || !lifting_.empty()) {
      keeping_.drain([&](unsigned lane) {
        space_.trials[lane].keep_orbit();
        lifting_.add(lane);
      });
      lifting_.sort([&](unsigned lane) { return space_.trials[lane].is_over(); }, over, lifting_);
      lifting_.sort([&](unsigned lane) { return space_.trials[lane].lift(); }, lifting_, doubting);
      doubting.sort([&](unsigned lane) { return space_.trials[lane].needs_clue(); }, keeping_,
                    searching_);
    }
    over.drain([&](unsigned lane) {
      space_.trials[lane].write_back();
      start_draft(lane);
    });
  }

  [[gnu::noinline]] void start_draft(unsigned lane) {
    Trial& trial = space_.trials[lane];
    while (!waiting_.empty()) {
      trial.begin(waiting_.front(), how_);
      waiting_ = waiting_.subspan(1);
      if (trial.advance()) {
        space_.roots[lane].begin(trial.solution());
        searching_.add(lane);
        return;
      }
      trial.write_back();
    }
    busy_.remove(lane);
  }

  std::span<Draft> waiting_;
  const Thinning& how_;
  Workspace& space_;
  lanes::LaneSet busy_;
  /// The lanes that must next put back an orbit, lift a clue, or start a search.
  LaneList keeping_;
  LaneList lifting_;
  LaneList searching_;
  std::array<std::uint16_t, lane_count> depths_{};
};

inline bool thin_batch(std::span<Draft> drafts, const Thinning& how, Meter& meter) {
  // Drafts end at very different times, so a small batch would leave most lanes idle.
  if (std::ssize(drafts) <= 2 * few_drafts) return thin_each(drafts, how, meter);
  const Scratch scratch(sizeof(Workspace));
  return Search(drafts, how, *new (scratch.data()) Workspace).run(meter);
}

}  // namespace puzzlesmith::sudoku::PUZZLESMITH_TARGET::thinning
