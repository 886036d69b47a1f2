#include "sokoban/solve/obstacles.h"

#include <algorithm>

#include "sokoban/solve/position.h"

namespace puzzlesmith::sokoban {

std::vector<Cell> find_sealed(const Level& level) {
  Grid<bool> is_inner(level);
  for (const Cell cell : inner_cells(level)) {
    is_inner[cell] = true;
  }
  std::vector<Cell> cells = cells_of(level);
  std::erase_if(cells, [&](Cell cell) {
    return is_inner[cell] || level.has_box(cell) == level.is_goal(cell);
  });
  return cells;
}

Obstacles find_obstacles(const Level& level) {
  Obstacles obstacles{.sealed = find_sealed(level)};
  if (!obstacles.sealed.empty()) return obstacles;
  const Budget no_limit;
  Meter meter(no_limit);
  const Floor floor(level);
  const Distances distances(floor, meter);
  Position position(floor, distances);
  position.set_boxes(floor.boxes());
  for (const Square box : floor.boxes()) {
    if (floor.is_goal(box)) continue;
    if (std::ranges::min(distances.pushes(floor.stance(box, Floor::player()))) ==
        Distances::unreachable) {
      obstacles.dead_boxes.push_back(floor.cell_of(box));
    } else if (position.is_frozen_astray(box)) {
      obstacles.frozen_boxes.push_back(floor.cell_of(box));
    }
  }
  return obstacles;
}

}  // namespace puzzlesmith::sokoban
