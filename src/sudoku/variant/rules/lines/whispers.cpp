#include <algorithm>
#include <cstdlib>

#include "variant/rules/entries.h"
#include "variant/rules/lines/line.h"

namespace puzzlesmith::variant {
namespace {

int least_gap(const Constraint& constraint, const Puzzle& puzzle) {
  return value_or(constraint, (puzzle.size + 1) / 2);
}

bool whispers_holds(const Constraint& constraint, const Puzzle& puzzle, const Grid& grid) {
  const auto are_close = [&](Cell one, Cell other) {
    return std::abs(grid[one] - grid[other]) < least_gap(constraint, puzzle);
  };
  return std::ranges::all_of(constraint.lines, [&](const Cells& line) {
    return std::ranges::adjacent_find(line, are_close) == line.end();
  });
}

void post_whispers(const Constraint& constraint, const Puzzle& puzzle, Model& model) {
  const int gap = least_gap(constraint, puzzle);
  const auto far =
      Relation::where(puzzle.size, [&](int a, int b) { return a >= b + gap || b >= a + gap; });
  for (const Cells& line : constraint.lines) {
    relate_along(line, far, model);
  }
}

std::string whispers_sentence(const Constraint& constraint, const Puzzle& puzzle) {
  const int gap = least_gap(constraint, puzzle);
  // All are drawn alike, so where their gaps differ each must be named.
  const bool is_mixed = std::ranges::any_of(puzzle.constraints, [&](const Constraint& other) {
    return other.rule == Rule::whispers && least_gap(other, puzzle) != gap;
  });
  return "Neighbours on " + (is_mixed ? describe(constraint, puzzle) : "a whispers line") +
         " differ by at least " + std::to_string(gap) + ".";
}

}  // namespace

constinit const RuleEntry whispers_entry{
    .rule = Rule::whispers,
    .name = "whispers",
    .title = "whispers line",
    .heading = "Whispers",
    .shape = Shape::lines,
    .values = {.name = "difference", .fewest = 0, .most = 1, .low = 1, .high = max_size},
    .sentence = whispers_sentence,
    .holds = whispers_holds,
    .post = post_whispers,
    .draw = draw_each_line<marks::Stroke::whisper>,
};

}  // namespace puzzlesmith::variant
