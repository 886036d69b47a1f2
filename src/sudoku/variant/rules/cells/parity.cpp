#include "variant/rules/entries.h"

namespace puzzlesmith::variant {
namespace {

bool parity_holds(const Constraint& constraint, const Puzzle& /*puzzle*/, const Grid& grid) {
  return grid[constraint.cells[0]] % 2 == (constraint.rule == Rule::odd ? 1 : 0);
}

void post_parity(const Constraint& constraint, const Puzzle& /*puzzle*/, Model& model) {
  model.restrict(constraint.cells[0], constraint.rule == Rule::odd ? 0x5555 : 0xAAAA);
}

void draw_parity(const Constraint& constraint, const Puzzle& /*puzzle*/, marks::Marks& marks) {
  const auto look = constraint.rule == Rule::odd ? marks::Sign::odd : marks::Sign::even;
  marks.emplace_back(marks::Sign{look, constraint.cells[0]});
}

}  // namespace

constinit const RuleEntry odd_entry{
    .rule = Rule::odd,
    .name = "odd",
    .title = "odd cell",
    .heading = "Odd cells",
    .shape = Shape::cell,
    .sentence = says<"A digit in a grey circle is odd.">,
    .holds = parity_holds,
    .post = post_parity,
    .draw = draw_parity,
};

constinit const RuleEntry even_entry{
    .rule = Rule::even,
    .name = "even",
    .title = "even cell",
    .heading = "Even cells",
    .shape = Shape::cell,
    .sentence = says<"A digit in a grey square is even.">,
    .holds = parity_holds,
    .post = post_parity,
    .draw = draw_parity,
};

}  // namespace puzzlesmith::variant
