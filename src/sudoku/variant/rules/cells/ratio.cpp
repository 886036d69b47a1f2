#include <algorithm>

#include "variant/rules/entries.h"

namespace puzzlesmith::variant {
namespace {

bool ratio_holds(const Constraint& constraint, const Puzzle& /*puzzle*/, const Grid& grid) {
  const auto [low, high] = std::minmax(grid[constraint.cells[0]], grid[constraint.cells[1]]);
  return high == low * value_or(constraint, 2);
}

void post_ratio(const Constraint& constraint, const Puzzle& puzzle, Model& model) {
  const int ratio = value_or(constraint, 2);
  model.relate(
      constraint.cells[0], constraint.cells[1],
      Relation::where(puzzle.size, [&](int a, int b) { return a == b * ratio || b == a * ratio; }));
}

void draw_ratio(const Constraint& constraint, const Puzzle& /*puzzle*/, marks::Marks& marks) {
  marks.emplace_back(marks::Edge{marks::Edge::black_dot, constraint.cells[0], constraint.cells[1],
                                 label_unless(2, constraint)});
}

std::string ratio_sentence(const Constraint& constraint, const Puzzle& /*puzzle*/) {
  return value_or(constraint, 2) == 2
             ? "Of two digits joined by a black dot, one is twice the other."
             : "Of two digits joined by a black dot with a number, one is that many times the "
               "other.";
}

}  // namespace

constinit const RuleEntry ratio_entry{
    .rule = Rule::ratio,
    .name = "ratio",
    .title = "black dot",
    .heading = "Black dots",
    .shape = Shape::edge,
    .values = {.name = "ratio", .fewest = 0, .most = 1, .low = 1, .high = max_size},
    .sentence = ratio_sentence,
    .holds = ratio_holds,
    .post = post_ratio,
    .draw = draw_ratio,
};

}  // namespace puzzlesmith::variant
