#include <algorithm>
#include <functional>

#include "variant/rules/entries.h"
#include "variant/rules/lines/line.h"

namespace puzzlesmith::variant {
namespace {

bool slow_thermometer_holds(const Cells& line, const Puzzle& /*puzzle*/, const Grid& grid) {
  return std::ranges::is_sorted(digits_in(line, grid));
}

void post_slow_thermometer(const Cells& line, const Puzzle& puzzle, Model& model) {
  relate_along(line, Relation::where(puzzle.size, std::less_equal{}), model);
}

}  // namespace

constinit const RuleEntry slow_thermometer_entry{
    .rule = Rule::slow_thermometer,
    .name = "slow-thermometer",
    .title = "slow thermometer",
    .heading = "Slow thermometers",
    .shape = Shape::lines,
    .sentence = says<"Digits rise or stay the same along a slow thermometer from its bulb.">,
    .holds = each_line_holds<slow_thermometer_holds>,
    .post = post_each_line<post_slow_thermometer>,
    .draw = draw_each_line<marks::Stroke::slow_thermometer>,
};

}  // namespace puzzlesmith::variant
