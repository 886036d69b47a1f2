#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "sokoban/solve/distances.h"

namespace puzzlesmith::sokoban {

struct Push {
  Square box = wall;
  std::uint8_t direction = 0;
  /// How many squares the box goes.
  std::uint8_t length = 1;
};

/// Boxes on a floor, and where the player can walk among them.
class Position {
 public:
  Position(const Floor& floor, const Distances& distances);

  /// In order.
  [[nodiscard]] std::span<const Square> boxes() const { return boxes_; }
  [[nodiscard]] bool has_box(Square square) const { return marks_[square] == box_mark; }
  /// It has neither wall nor box.
  [[nodiscard]] bool is_free(Square square) const { return marks_[square] < box_mark; }

  /// They must be in order.
  void set_boxes(std::span<const Square> boxes);
  void move_box(Square from, Square to);
  void remove_box(Square box);

  /// Finds the squares in reach. Gives the least, which names the region.
  Square walk_from(Square player);
  // These tell of the last walk.
  [[nodiscard]] bool is_in_reach(Square square) const { return marks_[square] == walk_mark_; }
  /// The same for positions with as many boxes on goals, and about as much room. A greedy search
  /// takes the stages in turn, so that one hopeless kind that looks near the end cannot starve the
  /// rest.
  [[nodiscard]] std::uint32_t stage() const;
  /// Some free square is out of reach.
  [[nodiscard]] bool has_corral() const { return reached_ + boxes_.size() + 1 < marks_.size(); }
  /// The fewest steps to each square in reach.
  void count_steps(std::vector<std::uint16_t>& steps) const;
  /// Those of one square that do not end in a dead stance.
  void list_pushes(std::vector<Push>& pushes) const;

  /// Whether this box can never move again, and it or one that holds it is off a goal.
  [[nodiscard]] bool is_frozen_astray(Square box);

 private:
  static constexpr std::uint32_t wall_mark = ~std::uint32_t{0};
  static constexpr std::uint32_t box_mark = wall_mark - 1;

  /// Whether it has a push if only the boxes in `is_held_` stay.
  [[nodiscard]] bool could_move(Square box) const;

  const Floor& floor_;
  const Distances& distances_;
  std::vector<Square> boxes_;
  /// A wall, a box, or the number of the last walk that came here. One comparison then tells
  /// whether a walk may enter.
  std::vector<std::uint32_t> marks_;
  std::uint32_t walk_mark_ = 1;
  /// The squares in reach, nearest first.
  std::vector<Square> queue_;
  std::size_t reached_ = 0;
  std::vector<Square> cluster_;
  std::vector<std::uint8_t> is_held_;
};

}  // namespace puzzlesmith::sokoban
