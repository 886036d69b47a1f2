#include "sokoban/grid.h"

namespace puzzlesmith::sokoban {

std::vector<Cell> cells_of(const Level& level) {
  std::vector<Cell> cells;
  for (int row = 0; row < level.height(); ++row) {
    for (int column = 0; column < level.width(); ++column) {
      cells.push_back({row, column});
    }
  }
  return cells;
}

std::vector<Cell> cells_in_reach(const Level& level, const std::function<bool(Cell)>& is_blocked) {
  Grid<bool> is_seen(level);
  std::vector<Cell> cells{level.player()};
  is_seen[level.player()] = true;
  for (std::size_t done = 0; done < cells.size(); ++done) {
    for (const Direction direction : directions) {
      const Cell next = step(cells[done], direction);
      const bool is_on_board = next.row >= 0 && next.row < level.height() && next.column >= 0 &&
                               next.column < level.width();
      if (!is_on_board || is_seen[next] || is_blocked(next)) continue;
      is_seen[next] = true;
      cells.push_back(next);
    }
  }
  return cells;
}

std::vector<Cell> inner_cells(const Level& level) {
  return cells_in_reach(level, [&](Cell cell) { return level.is_wall(cell); });
}

}  // namespace puzzlesmith::sokoban
