// It is also the negative form of white dots: a Kropki dot of either colour lifts it from its edge.

#include <algorithm>
#include <cstdlib>

#include "variant/rules/entries.h"
#include "variant/rules/grid/unmarked.h"

namespace puzzlesmith::variant {
namespace {

bool non_consecutive_holds(const Constraint& /*constraint*/, const Puzzle& puzzle,
                           const Grid& grid) {
  return std::ranges::none_of(
      edges_without({Rule::difference, Rule::ratio}, puzzle),
      [&](GridEdge edge) { return std::abs(grid[edge.first] - grid[edge.second]) == 1; });
}

void post_non_consecutive(const Constraint& /*constraint*/, const Puzzle& puzzle, Model& model) {
  const auto apart =
      Relation::where(puzzle.size, [](int a, int b) { return a != b + 1 && b != a + 1; });
  for (const auto& [first, second] : edges_without({Rule::difference, Rule::ratio}, puzzle)) {
    model.relate(first, second, apart);
  }
}

std::string non_consecutive_sentence(const Constraint& /*constraint*/, const Puzzle& puzzle) {
  const bool has_dots = std::ranges::any_of(puzzle.constraints, [](const Constraint& other) {
    return other.rule == Rule::difference || other.rule == Rule::ratio;
  });
  return has_dots ? "Neighbours with no dot between them are not consecutive."
                  : "Cells that share an edge do not hold consecutive digits.";
}

}  // namespace

constinit const RuleEntry non_consecutive_entry{
    .rule = Rule::non_consecutive,
    .name = "non-consecutive",
    .title = "non-consecutive",
    .heading = "Non-consecutive",
    .shape = Shape::global,
    .sentence = non_consecutive_sentence,
    .holds = non_consecutive_holds,
    .post = post_non_consecutive,
};

}  // namespace puzzlesmith::variant
