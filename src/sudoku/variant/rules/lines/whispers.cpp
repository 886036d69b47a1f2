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
  return "Neighbours on a whispers line differ by at least " +
         std::to_string(least_gap(constraint, puzzle)) + ".";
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
