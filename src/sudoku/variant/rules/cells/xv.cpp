#include "variant/rules/entries.h"

namespace puzzlesmith::variant {
namespace {

bool xv_holds(const Constraint& constraint, const Puzzle& /*puzzle*/, const Grid& grid) {
  return sum_in(constraint.cells, grid) == constraint.values[0];
}

void post_xv(const Constraint& constraint, const Puzzle& /*puzzle*/, Model& model) {
  model.add_sum(Sum{.total = constraint.values[0]}.add(constraint.cells));
}

void draw_xv(const Constraint& constraint, const Puzzle& /*puzzle*/, marks::Marks& marks) {
  marks.emplace_back(marks::Edge{marks::Edge::letter, constraint.cells[0], constraint.cells[1],
                                 constraint.values[0] == 5 ? "V" : "X"});
}

std::string xv_fault(const Constraint& constraint, const Puzzle& /*puzzle*/) {
  return constraint.values[0] % 5 == 0 ? "" : "must have the sum 5 (V) or 10 (X)";
}

}  // namespace

constinit const RuleEntry xv_entry{
    .rule = Rule::xv,
    .name = "xv",
    .title = "XV mark",
    .heading = "XV",
    .shape = Shape::edge,
    .values = {.name = "sum", .fewest = 1, .most = 1, .low = 5, .high = 10},
    .sentence = says<"Digits joined by an X add up to 10, and by a V to 5.">,
    .holds = xv_holds,
    .post = post_xv,
    .draw = draw_xv,
    .fault = xv_fault,
};

}  // namespace puzzlesmith::variant
