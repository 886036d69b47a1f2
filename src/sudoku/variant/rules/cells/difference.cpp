#include <cstdlib>

#include "variant/rules/entries.h"

namespace puzzlesmith::variant {
namespace {

bool difference_holds(const Constraint& constraint, const Puzzle& /*puzzle*/, const Grid& grid) {
  return std::abs(grid[constraint.cells[0]] - grid[constraint.cells[1]]) == value_or(constraint, 1);
}

void post_difference(const Constraint& constraint, const Puzzle& puzzle, Model& model) {
  const int gap = value_or(constraint, 1);
  model.relate(
      constraint.cells[0], constraint.cells[1],
      Relation::where(puzzle.size, [&](int a, int b) { return a == b + gap || b == a + gap; }));
}

void draw_difference(const Constraint& constraint, const Puzzle& /*puzzle*/, marks::Marks& marks) {
  marks.emplace_back(marks::Edge{marks::Edge::white_dot, constraint.cells[0], constraint.cells[1],
                                 label_unless(1, constraint)});
}

std::string difference_sentence(const Constraint& constraint, const Puzzle& /*puzzle*/) {
  return value_or(constraint, 1) == 1
             ? "Digits joined by a white dot are consecutive."
             : "Digits joined by a white dot with a number differ by that number.";
}

}  // namespace

constinit const RuleEntry difference_entry{
    .rule = Rule::difference,
    .name = "difference",
    .title = "white dot",
    .heading = "White dots",
    .shape = Shape::edge,
    .values = {.name = "difference", .fewest = 0, .most = 1, .low = 1, .high = max_size},
    .sentence = difference_sentence,
    .holds = difference_holds,
    .post = post_difference,
    .draw = draw_difference,
};

}  // namespace puzzlesmith::variant
