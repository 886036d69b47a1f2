#include "logic/engine/marks.h"

namespace puzzlesmith::logic {

void enter(std::span<const Mark> marks, Grid& grid) {
  for (const auto& [item, partner, is_tick] : marks) {
    if (is_tick) {
      grid.link(item, partner);
      grid.link(partner, item);
    } else {
      grid.part(item, partner);
    }
  }
}

std::vector<Mark> marks_of(const Grid& grid) {
  std::vector<Mark> marks;
  for_each_in(grid.items(), [&](Id item) {
    for_each_in(grid.blank_row(item), [&](Id other) {
      const bool is_possible = has(grid[item], other);
      if (other > item && (!is_possible || !has_several(grid[item][lane_of(other)]))) {
        marks.push_back({item, other, is_possible});
      }
    });
  });
  return marks;
}

std::vector<Mark> open_squares(const Grid& grid) {
  std::vector<Mark> squares;
  for_each_in(grid.items(), [&](Id item) {
    for_each_in(grid[item], [&](Id other) {
      if (other > item && has_several(grid[item][lane_of(other)])) squares.push_back({item, other});
    });
  });
  return squares;
}

}  // namespace puzzlesmith::logic
