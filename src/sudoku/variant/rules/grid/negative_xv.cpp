#include <algorithm>

#include "variant/rules/entries.h"
#include "variant/rules/grid/unmarked.h"

namespace puzzlesmith::variant {
namespace {

bool negative_xv_holds(const Constraint& /*constraint*/, const Puzzle& puzzle, const Grid& grid) {
  return std::ranges::none_of(edges_without({Rule::xv}, puzzle), [&](GridEdge edge) {
    const int sum = grid[edge.first] + grid[edge.second];
    return sum == 5 || sum == 10;
  });
}

void post_negative_xv(const Constraint& /*constraint*/, const Puzzle& puzzle, Model& model) {
  const auto neither =
      Relation::where(puzzle.size, [](int a, int b) { return a + b != 5 && a + b != 10; });
  for (const auto& [first, second] : edges_without({Rule::xv}, puzzle)) {
    model.relate(first, second, neither);
  }
}

}  // namespace

constinit const RuleEntry negative_xv_entry{
    .rule = Rule::negative_xv,
    .name = "negative-xv",
    .title = "negative XV",
    .heading = "All Xs and Vs are given",
    .shape = Shape::global,
    .sentence = says<"Neighbours with no X or V between them do not add up to 10 or 5.">,
    .holds = negative_xv_holds,
    .post = post_negative_xv,
};

}  // namespace puzzlesmith::variant
