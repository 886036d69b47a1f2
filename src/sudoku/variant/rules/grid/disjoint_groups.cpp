// A cell's position in its region is counted in reading order, whatever the region's shape.

#include <set>

#include "variant/rules/entries.h"

namespace puzzlesmith::variant {
namespace {

bool disjoint_groups_holds(const Constraint& /*constraint*/, const Puzzle& puzzle,
                           const Grid& grid) {
  std::set<std::pair<int, int>> seen;
  for (const Cells& region : region_cells(puzzle)) {
    for (int position = 0; position < puzzle.size; ++position) {
      if (!seen.emplace(position, grid[region[position]]).second) return false;
    }
  }
  return true;
}

void post_disjoint_groups(const Constraint& /*constraint*/, const Puzzle& puzzle, Model& model) {
  const std::vector<Cells> regions = region_cells(puzzle);
  for (int position = 0; position < puzzle.size; ++position) {
    Cells group;
    for (const Cells& region : regions) {
      group.push_back(region[position]);
    }
    model.differ(group);
  }
}

}  // namespace

constinit const RuleEntry disjoint_groups_entry{
    .rule = Rule::disjoint_groups,
    .name = "disjoint-groups",
    .title = "disjoint groups",
    .heading = "Disjoint groups",
    .shape = Shape::global,
    .sentence = says<"Cells in the same position of different boxes hold different digits.">,
    .holds = disjoint_groups_holds,
    .post = post_disjoint_groups,
};

}  // namespace puzzlesmith::variant
