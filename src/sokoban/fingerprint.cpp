#include <algorithm>
#include <limits>

#include "core/random.h"
#include "sokoban/grid.h"

namespace puzzlesmith::sokoban {
namespace {

/// The bits of a symmetry, from 0 to 7, say whether to flip each axis and to swap them.
Cell image_of(Cell cell, unsigned symmetry) {
  if ((symmetry & 1) != 0) cell.row = -cell.row;
  if ((symmetry & 2) != 0) cell.column = -cell.column;
  return (symmetry & 4) != 0 ? Cell{cell.column, cell.row} : cell;
}

}  // namespace

std::uint64_t fingerprint(const Level& level) {
  constexpr std::uint64_t any = std::numeric_limits<std::uint64_t>::max();
  Grid<bool> is_in_reach(level);
  const auto is_blocked = [&](Cell cell) { return level.is_wall(cell) || level.has_box(cell); };
  for (const Cell cell : cells_in_reach(level, is_blocked)) {
    is_in_reach[cell] = true;
  }
  const std::vector<Cell> cells = inner_cells(level);
  std::uint64_t least = any;
  for (unsigned symmetry = 0; symmetry < 8; ++symmetry) {
    Cell corner = image_of(cells[0], symmetry);
    for (const Cell cell : cells) {
      const Cell image = image_of(cell, symmetry);
      corner = {std::min(corner.row, image.row), std::min(corner.column, image.column)};
    }
    // A sum does not depend on the order of the cells.
    std::uint64_t sum = 0;
    for (const Cell cell : cells) {
      const Cell image = image_of(cell, symmetry);
      const int place =
          (image.row - corner.row) * Level::largest_side + image.column - corner.column;
      const int content = (level.is_goal(cell) ? 1 : 0) + (level.has_box(cell) ? 2 : 0) +
                          (is_in_reach[cell] ? 4 : 0);
      sum += Random(place, content).below(any);
    }
    least = std::min(least, sum);
  }
  return least;
}

}  // namespace puzzlesmith::sokoban
