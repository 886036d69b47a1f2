#include "variant/rules/entries.h"

namespace puzzlesmith::variant {
namespace {

bool clone_holds(const Constraint& constraint, const Puzzle& /*puzzle*/, const Grid& grid) {
  return digits_in(constraint.lines[0], grid) == digits_in(constraint.lines[1], grid);
}

void post_clone(const Constraint& constraint, const Puzzle& puzzle, Model& model) {
  for (std::size_t index = 0; index < constraint.lines[0].size(); ++index) {
    model.relate(constraint.lines[0][index], constraint.lines[1][index],
                 Relation::equality(puzzle.size));
  }
}

void draw_clone(const Constraint& constraint, const Puzzle& /*puzzle*/, marks::Marks& marks) {
  marks.emplace_back(
      marks::Shading{marks::Shading::clone, constraint.lines[0], constraint.lines[1]});
}

}  // namespace

constinit const RuleEntry clone_entry{
    .rule = Rule::clone,
    .name = "clone",
    .title = "clone",
    .heading = "Clones",
    .shape = Shape::twins,
    .sentence = says<"Shapes with the same letter hold the same digits in the same places.">,
    .holds = clone_holds,
    .post = post_clone,
    .draw = draw_clone,
};

}  // namespace puzzlesmith::variant
