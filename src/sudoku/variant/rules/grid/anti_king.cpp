#include "variant/rules/entries.h"
#include "variant/rules/grid/moves.h"

namespace puzzlesmith::variant {
namespace {

bool anti_king_holds(const Constraint& /*constraint*/, const Puzzle& puzzle, const Grid& grid) {
  return no_repeat_at([](int rows, int columns) { return std::max(rows, columns) == 1; }, puzzle,
                      grid);
}

void post_anti_king(const Constraint& /*constraint*/, const Puzzle& /*puzzle*/, Model& model) {
  forbid_repeats_at({{1, -1}, {1, 1}}, model);
}

}  // namespace

constinit const RuleEntry anti_king_entry{
    .rule = Rule::anti_king,
    .name = "anti-king",
    .title = "anti-king",
    .heading = "Anti-king",
    .shape = Shape::global,
    .sentence = says<"Cells a king's move apart hold different digits.">,
    .holds = anti_king_holds,
    .post = post_anti_king,
};

}  // namespace puzzlesmith::variant
