#pragma once

// What befalls a clue is as good as random, so a branch on it would often be mispredicted. Instead
// a stage of work runs over a list of lanes and sorts them into other lists, with no branch. The
// processor then works on several lanes at once.

#include <array>
#include <cstddef>
#include <cstdint>
#include <utility>

#include "sudoku/kernel/vectors.h"

namespace puzzlesmith::sudoku::PUZZLESMITH_TARGET::thinning {

/// No lane may be in two lists, or twice in one.
class LaneList {
 public:
  [[nodiscard]] bool empty() const { return size_ == 0; }

  PUZZLESMITH_INLINE void add(unsigned lane) { lanes_[size_++] = lane; }

  /// Empties the list, and does something with each lane that was in it.
  template <class Action>
  PUZZLESMITH_INLINE void drain(Action action) {
    const std::size_t size = std::exchange(size_, 0);
    for (std::size_t index = 0; index < size; ++index) {
      action(lanes_[index]);
    }
  }

  /// Moves each lane to one of two lists, of which this may be one.
  template <class Test>
  PUZZLESMITH_INLINE void sort(Test test, LaneList& passed, LaneList& failed) {
    const std::size_t size = std::exchange(size_, 0);
    std::size_t passes = passed.size_;
    std::size_t failures = failed.size_;
    for (std::size_t index = 0; index < size; ++index) {
      const std::uint16_t lane = lanes_[index];
      const bool result = test(lane);
      passed.lanes_[passes] = lane;
      failed.lanes_[failures] = lane;
      passes += static_cast<std::size_t>(result);
      failures += static_cast<std::size_t>(!result);
    }
    passed.size_ = passes;
    failed.size_ = failures;
  }

 private:
  std::size_t size_ = 0;
  std::array<std::uint16_t, lane_count> lanes_;
};

}  // namespace puzzlesmith::sudoku::PUZZLESMITH_TARGET::thinning
