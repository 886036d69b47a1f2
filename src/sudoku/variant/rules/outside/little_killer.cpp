#include "variant/rules/entries.h"
#include "variant/rules/outside/clue.h"

namespace puzzlesmith::variant {
namespace {

bool little_killer_holds(const Constraint& constraint, const Puzzle& /*puzzle*/, const Grid& grid) {
  return sum_in(constraint.cells, grid) == constraint.values[0];
}

void post_little_killer(const Constraint& constraint, const Puzzle& /*puzzle*/, Model& model) {
  model.add_sum(Sum{.total = constraint.values[0]}.add(constraint.cells));
}

}  // namespace

constinit const RuleEntry little_killer_entry{
    .rule = Rule::little_killer,
    .name = "little-killer",
    .title = "little killer",
    .heading = "Little killers",
    .shape = Shape::diagonal,
    .values = {.name = "sum", .fewest = 1, .most = 1, .low = 1, .high = largest_clue},
    .sentence = says<"A clue with an arrow is the sum of the diagonal that it points along.">,
    .holds = little_killer_holds,
    .post = post_little_killer,
    .draw = draw_clue<marks::Outside::none>,
};

}  // namespace puzzlesmith::variant
