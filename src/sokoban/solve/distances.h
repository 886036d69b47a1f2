#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "core/meter.h"
#include "sokoban/solve/floor.h"

namespace puzzlesmith::sokoban {

/// What each box would need if it were the only one. A stance from which no goal can be reached is
/// dead.
class Distances {
 public:
  static constexpr std::uint16_t unreachable = 0xFFFF;

  [[nodiscard]] static std::size_t bytes_for(const Floor& floor) {
    return floor.stance_count() * floor.goals().size() * sizeof(std::uint16_t);
  }

  /// With `start`, the boxes' first squares stand in for the goals, and pushes are counted from
  /// them.
  enum class Origin { goals, start };

  /// They are unfinished if the meter has a cutoff afterwards.
  Distances(const Floor& floor, Meter& meter, Origin origin = Origin::goals);

  /// To each goal.
  [[nodiscard]] std::span<const std::uint16_t> pushes(Stance stance) const {
    return {pushes_.data() + stance * goal_count_, goal_count_};
  }
  /// To the goal that takes fewest.
  [[nodiscard]] std::uint16_t lines(Square box) const { return lines_[box]; }
  /// Whether walls allow the push, and it does not end in a dead stance.
  [[nodiscard]] bool may_push(Square box, Direction direction) const {
    return (live_pushes_[box] >> direction & 1) != 0;
  }

 private:
  void pull_from_goal(const Floor& floor, std::size_t goal);
  void push_from_start(const Floor& floor, std::size_t index);
  void count_lines(const Floor& floor);

  std::size_t goal_count_;
  std::vector<std::uint16_t> pushes_;
  std::vector<std::uint16_t> lines_;
  std::vector<std::uint8_t> live_pushes_;
};

}  // namespace puzzlesmith::sokoban
