#pragma once

// Directions, and sets of cells, on a level's rectangle.

#include <array>
#include <functional>
#include <string_view>
#include <vector>

#include "puzzlesmith/sokoban/level.h"

namespace puzzlesmith::sokoban {

/// An index into "lurd".
using Direction = unsigned;

inline constexpr std::array<Direction, 4> directions{0, 1, 2, 3};
inline constexpr std::string_view walk_letters = "lurd";
inline constexpr std::string_view push_letters = "LURD";

[[nodiscard]] constexpr Direction opposite(Direction direction) {
  return direction ^ 2;
}

[[nodiscard]] constexpr Cell step(Cell cell, Direction direction) {
  const int ahead = direction < 2 ? -1 : 1;
  (direction % 2 == 0 ? cell.column : cell.row) += ahead;
  return cell;
}

/// A value for each cell of a level.
template <class Value>
class Grid {
 public:
  explicit Grid(const Level& level, Value value = {})
      : width_(level.width()), values_(level.width() * level.height(), value) {}

  [[nodiscard]] decltype(auto) operator[](Cell cell) { return values_[index_of(cell)]; }
  [[nodiscard]] Value operator[](Cell cell) const { return values_[index_of(cell)]; }

 private:
  [[nodiscard]] int index_of(Cell cell) const { return cell.row * width_ + cell.column; }

  int width_;
  std::vector<Value> values_;
};

/// Row by row.
[[nodiscard]] std::vector<Cell> cells_of(const Level& level);

/// The cells that the player can walk to without entering a blocked one, nearest first.
[[nodiscard]] std::vector<Cell> cells_in_reach(const Level& level,
                                               const std::function<bool(Cell)>& is_blocked);

/// Those that the player could walk to if there were no boxes, nearest first.
[[nodiscard]] std::vector<Cell> inner_cells(const Level& level);

}  // namespace puzzlesmith::sokoban
