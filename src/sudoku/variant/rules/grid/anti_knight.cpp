#include "variant/rules/entries.h"
#include "variant/rules/grid/moves.h"

namespace puzzlesmith::variant {
namespace {

bool anti_knight_holds(const Constraint& /*constraint*/, const Puzzle& puzzle, const Grid& grid) {
  return no_repeat_at([](int rows, int columns) { return rows * columns == 2; }, puzzle, grid);
}

void post_anti_knight(const Constraint& /*constraint*/, const Puzzle& /*puzzle*/, Model& model) {
  forbid_repeats_at({{1, -2}, {1, 2}, {2, -1}, {2, 1}}, model);
}

}  // namespace

constinit const RuleEntry anti_knight_entry{
    .rule = Rule::anti_knight,
    .name = "anti-knight",
    .title = "anti-knight",
    .heading = "Anti-knight",
    .shape = Shape::global,
    .sentence = says<"Cells a knight's move apart hold different digits.">,
    .holds = anti_knight_holds,
    .post = post_anti_knight,
};

}  // namespace puzzlesmith::variant
