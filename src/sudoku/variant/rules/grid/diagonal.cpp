#include "variant/rules/entries.h"

namespace puzzlesmith::variant {
namespace {

Cells diagonal_cells(const Constraint& constraint, int size) {
  return constraint.rule == Rule::diagonal_up ? ray({size, -1}, -1, 1, size)
                                              : ray({-1, -1}, 1, 1, size);
}

bool diagonal_holds(const Constraint& constraint, const Puzzle& puzzle, const Grid& grid) {
  return all_differ(diagonal_cells(constraint, puzzle.size), grid);
}

void post_diagonal(const Constraint& constraint, const Puzzle& puzzle, Model& model) {
  model.differ(diagonal_cells(constraint, puzzle.size));
}

void draw_diagonal(const Constraint& constraint, const Puzzle& /*puzzle*/, marks::Marks& marks) {
  marks.emplace_back(marks::Diagonal{constraint.rule == Rule::diagonal_up});
}

}  // namespace

constinit const RuleEntry diagonal_down_entry{
    .rule = Rule::diagonal_down,
    .name = "diagonal-down",
    .title = "falling diagonal",
    .heading = "Diagonals",
    .shape = Shape::global,
    .sentence = says<"Digits do not repeat on a marked diagonal.">,
    .holds = diagonal_holds,
    .post = post_diagonal,
    .draw = draw_diagonal,
};

constinit const RuleEntry diagonal_up_entry{
    .rule = Rule::diagonal_up,
    .name = "diagonal-up",
    .title = "rising diagonal",
    .heading = "Diagonals",
    .shape = Shape::global,
    .sentence = says<"Digits do not repeat on a marked diagonal.">,
    .holds = diagonal_holds,
    .post = post_diagonal,
    .draw = draw_diagonal,
};

}  // namespace puzzlesmith::variant
