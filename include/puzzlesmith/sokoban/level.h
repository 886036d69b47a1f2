#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "puzzlesmith/input_error.h"

namespace puzzlesmith::sokoban {

/// Counts from 0, at the top left.
struct Cell {
  int row = 0;
  int column = 0;

  friend bool operator==(const Cell&, const Cell&) = default;
};

/// Such as "r2c5", counting from 1.
[[nodiscard]] std::string to_string(Cell cell);

/// One player, whom walls enclose, and as many boxes as goals. Anything but a player may lie
/// outside those walls. It need not be solvable, and may be solved already.
class Level {
 public:
  /// The most rows, and the most columns, with the outer wall.
  static constexpr int largest_side = 128;

  /// From rows of `#`, space, `.`, `$`, `*`, `@` and `+`. Empty margins are dropped. Throws
  /// InputError, naming the place, whose line is the row that is at fault or else 0.
  explicit Level(const std::vector<std::string>& rows);

  [[nodiscard]] int height() const { return static_cast<int>(symbols_.size()) / width_; }
  [[nodiscard]] int width() const { return width_; }
  [[nodiscard]] Cell player() const { return player_; }
  [[nodiscard]] std::vector<Cell> boxes() const;

  /// As in XSB. Beyond the edge it is floor.
  [[nodiscard]] char symbol(Cell cell) const;
  [[nodiscard]] bool is_wall(Cell cell) const { return symbol(cell) == '#'; }
  [[nodiscard]] bool is_goal(Cell cell) const;
  [[nodiscard]] bool has_box(Cell cell) const;

  friend bool operator==(const Level&, const Level&) = default;

 private:
  std::string symbols_;
  int width_ = 0;
  Cell player_;
};

/// The same under turns and reflections, wherever the player stands among the cells that can be
/// walked to, and whatever lies outside the walls. Almost never the same for different levels.
[[nodiscard]] std::uint64_t fingerprint(const Level& level);

}  // namespace puzzlesmith::sokoban
