#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "sokoban/grid.h"

namespace puzzlesmith::sokoban {

/// A cell inside the walls, numbered from 1.
using Square = std::uint16_t;
/// Stands for every wall.
inline constexpr Square wall = 0;

/// A box's square, and the part of the floor that the player is in if the box cuts it into parts.
/// Only a push of that box can change it.
using Stance = std::uint32_t;

/// What never changes in a level, as tables for the search.
class Floor {
 public:
  explicit Floor(const Level& level);

  /// With the wall.
  [[nodiscard]] std::size_t size() const { return places_.size(); }
  [[nodiscard]] Square next(Square square, Direction direction) const {
    return neighbours_[square][direction];
  }
  [[nodiscard]] const std::array<Square, 4>& neighbours(Square square) const {
    return neighbours_[square];
  }
  [[nodiscard]] Cell cell_of(Square square) const { return places_[square].cell; }
  [[nodiscard]] bool is_goal(Square square) const { return places_[square].is_goal; }
  [[nodiscard]] const std::vector<Square>& goals() const { return goals_; }
  /// At the start, in order.
  [[nodiscard]] const std::vector<Square>& boxes() const { return boxes_; }
  [[nodiscard]] static Square player() { return 1; }

  [[nodiscard]] std::size_t stance_count() const { return square_of_stance_.size(); }
  [[nodiscard]] Square square_of(Stance stance) const { return square_of_stance_[stance]; }
  [[nodiscard]] Stance stance(Square box, Square player) const;
  /// With the player next to the box, on that side.
  [[nodiscard]] Stance stance_beside(Square box, Direction side) const {
    return places_[box].stances[side];
  }

 private:
  struct Place {
    Cell cell{};
    bool is_goal = false;
    /// The squares below it in a depth-first tree are those entered from `entered` up to `left`.
    std::uint32_t entered = 0;
    std::uint32_t left = 0;
    /// A bit for each direction in which a box here would cut off a branch of that tree.
    unsigned cuts = 0;
    /// With the player in none of those branches.
    Stance main = 0;
    std::array<Stance, 4> stances{};
  };

  void find_cuts();
  void number_stances();

  std::vector<std::array<Square, 4>> neighbours_;
  std::vector<Place> places_;
  std::vector<Square> goals_;
  std::vector<Square> boxes_;
  std::vector<Square> square_of_stance_;
};

}  // namespace puzzlesmith::sokoban
