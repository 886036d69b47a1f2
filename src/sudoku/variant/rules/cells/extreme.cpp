// Minimum and maximum cells. Two of one kind side by side are not compared with each other.

#include <algorithm>
#include <functional>

#include "variant/rules/entries.h"

namespace puzzlesmith::variant {
namespace {

Cells rivals_of(const Constraint& constraint, const Puzzle& puzzle) {
  Cells rivals = neighbours(constraint.cells[0], puzzle.size);
  for (const Constraint& other : puzzle.constraints) {
    if (other.rule == constraint.rule) std::erase(rivals, other.cells[0]);
  }
  return rivals;
}

bool extreme_holds(const Constraint& constraint, const Puzzle& puzzle, const Grid& grid) {
  const int own = grid[constraint.cells[0]];
  return std::ranges::all_of(rivals_of(constraint, puzzle), [&](Cell rival) {
    return constraint.rule == Rule::minimum ? own < grid[rival] : own > grid[rival];
  });
}

void post_extreme(const Constraint& constraint, const Puzzle& puzzle, Model& model) {
  const auto less = Relation::where(puzzle.size, std::less{});
  const Relation relation = constraint.rule == Rule::minimum ? less : less.reversed();
  for (const Cell rival : rivals_of(constraint, puzzle)) {
    model.relate(constraint.cells[0], rival, relation);
  }
}

void draw_extreme(const Constraint& constraint, const Puzzle& /*puzzle*/, marks::Marks& marks) {
  const auto look = constraint.rule == Rule::minimum ? marks::Sign::minimum : marks::Sign::maximum;
  marks.emplace_back(marks::Sign{look, constraint.cells[0]});
}

}  // namespace

constinit const RuleEntry minimum_entry{
    .rule = Rule::minimum,
    .name = "minimum",
    .title = "minimum cell",
    .heading = "Minimum cells",
    .shape = Shape::cell,
    .sentence =
        says<"A cell with inward chevrons is lower than its neighbours that have none like them.">,
    .holds = extreme_holds,
    .post = post_extreme,
    .draw = draw_extreme,
};

constinit const RuleEntry maximum_entry{
    .rule = Rule::maximum,
    .name = "maximum",
    .title = "maximum cell",
    .heading = "Maximum cells",
    .shape = Shape::cell,
    .sentence = says<
        "A cell with outward chevrons is higher than its neighbours that have none like them.">,
    .holds = extreme_holds,
    .post = post_extreme,
    .draw = draw_extreme,
};

}  // namespace puzzlesmith::variant
