#include "puzzlesmith/sokoban/replay.h"

#include "sokoban/formats/run_length.h"
#include "sokoban/grid.h"

namespace puzzlesmith::sokoban {
namespace {

/// A level in play.
class Game {
 public:
  Game(const Level& level, std::string_view lurd)
      : level_(level), player_(level.player()), has_box_(level), is_used_(level) {
    for (const Cell box : level.boxes()) {
      has_box_[box] = true;
    }
    is_used_[player_] = true;
    for (const char letter : plain_moves(lurd)) {
      const Direction direction = walk_letters.find(static_cast<char>(letter | 0x20));
      if (std::string cause = obstacle_to(direction); !cause.empty()) {
        replay_.illegal = {replay_.moves + 1, player_, std::move(cause)};
        break;
      }
      move(direction);
    }
    for (const Cell cell : cells_of(level)) {
      if (has_box_[cell] && !level.is_goal(cell)) replay_.stray_boxes.push_back(cell);
    }
    replay_.solved = !replay_.illegal && replay_.stray_boxes.empty();
  }

  [[nodiscard]] const Replay& replay() const { return replay_; }
  /// Whether the player, or a box that moved, has been there.
  [[nodiscard]] bool is_used(Cell cell) const { return is_used_[cell]; }

 private:
  /// Empty if the move is legal.
  [[nodiscard]] std::string obstacle_to(Direction direction) const {
    constexpr std::array<std::string_view, 4> names{"left", "up", "right", "down"};
    const Cell next = step(player_, direction);
    const Cell beyond = step(next, direction);
    std::string cause;
    if (level_.is_wall(next)) {
      cause = "walks into the wall at " + to_string(next);
    } else if (has_box_[next] && (level_.is_wall(beyond) || has_box_[beyond])) {
      cause = "pushes the box at " + to_string(next) + " into the " +
              (level_.is_wall(beyond) ? "wall" : "box") + " at " + to_string(beyond);
    } else {
      return cause;
    }
    return std::string(names[direction]) + " from " + to_string(player_) + " " + cause;
  }

  void move(Direction direction) {
    player_ = step(player_, direction);
    is_used_[player_] = true;
    ++replay_.moves;
    replay_.lurd += (has_box_[player_] ? push_letters : walk_letters)[direction];
    if (!has_box_[player_]) return;

    const bool is_same_box = last_box_ == player_;
    ++replay_.pushes;
    if (!is_same_box) ++replay_.box_changes;
    if (!is_same_box || direction != last_direction_) ++replay_.lines;
    last_box_ = step(player_, direction);
    last_direction_ = direction;
    has_box_[player_] = false;
    has_box_[last_box_] = true;
    is_used_[last_box_] = true;
  }

  const Level& level_;
  Cell player_;
  Grid<bool> has_box_;
  Grid<bool> is_used_;
  /// A corner holds no box that can be pushed.
  Cell last_box_{0, 0};
  Direction last_direction_ = 0;
  Replay replay_;
};

}  // namespace

Replay replay(const Level& level, std::string_view lurd) {
  return Game(level, lurd).replay();
}

Level simplify(const Level& level, std::string_view lurd) {
  const Game game(level, lurd);
  if (!game.replay().solved) throw InputError(0, "these moves do not solve the level");
  std::vector<std::string> rows(level.height(), std::string(level.width(), ' '));
  std::vector<Cell> used = cells_of(level);
  std::erase_if(used, [&](Cell cell) { return !game.is_used(cell); });
  for (const Cell cell : used) {
    for (int row = cell.row - 1; row <= cell.row + 1; ++row) {
      rows[row].replace(cell.column - 1, 3, "###");
    }
  }
  for (const Cell cell : used) {
    rows[cell.row][cell.column] = level.symbol(cell);
  }
  return Level(rows);
}

}  // namespace puzzlesmith::sokoban
