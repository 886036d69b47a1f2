#include "variant/rules/entries.h"

namespace puzzlesmith::variant {
namespace {

bool cage_holds(const Constraint& constraint, const Puzzle& /*puzzle*/, const Grid& grid) {
  return all_differ(constraint.cells, grid) &&
         (constraint.values.empty() || sum_in(constraint.cells, grid) == constraint.values[0]);
}

void post_cage(const Constraint& constraint, const Puzzle& /*puzzle*/, Model& model) {
  model.differ(constraint.cells);
  if (!constraint.values.empty())
    model.add_sum(Sum{.total = constraint.values[0]}.add(constraint.cells));
}

void draw_cage(const Constraint& constraint, const Puzzle& /*puzzle*/, marks::Marks& marks) {
  marks.emplace_back(marks::Cage{constraint.cells, label_unless(0, constraint)});
}

}  // namespace

constinit const RuleEntry cage_entry{
    .rule = Rule::cage,
    .name = "cage",
    .title = "killer cage",
    .heading = "Killer cages",
    .shape = Shape::area,
    .values = {.name = "sum", .fewest = 0, .most = 1, .low = 1, .high = largest_clue},
    .sentence = says<"Digits in a cage do not repeat, and add up to its number if it has one.">,
    .holds = cage_holds,
    .post = post_cage,
    .draw = draw_cage,
};

}  // namespace puzzlesmith::variant
