#include <algorithm>
#include <functional>

#include "variant/rules/entries.h"
#include "variant/rules/lines/line.h"

namespace puzzlesmith::variant {
namespace {

bool thermometer_holds(const Cells& line, const Puzzle& /*puzzle*/, const Grid& grid) {
  const std::vector<int> digits = digits_in(line, grid);
  return std::ranges::adjacent_find(digits, std::greater_equal{}) == digits.end();
}

class Thermometer final : public Propagator {
 public:
  explicit Thermometer(Cells line) : Propagator(std::move(line), Effort::light) {}

  bool narrow(Board& board) const override {
    unsigned allowed = 0xFFFF;
    for (const Cell cell : cells()) {
      allowed = above_lowest(board.cells[cell] &= allowed);
    }
    if (board[cells().back()] == 0) return false;
    allowed = 0xFFFF;
    for (std::size_t index = cells().size(); index-- > 0;) {
      allowed = below_highest(board.cells[cells()[index]] &= allowed);
    }
    return board[cells().front()] != 0;
  }
};

void post_thermometer(const Cells& line, const Puzzle& /*puzzle*/, Model& model) {
  model.differ(line);
  model.add<Thermometer>(line);
}

}  // namespace

constinit const RuleEntry thermometer_entry{
    .rule = Rule::thermometer,
    .name = "thermometer",
    .title = "thermometer",
    .heading = "Thermometers",
    .shape = Shape::lines,
    .sentence = says<"Digits rise along a thermometer from its bulb.">,
    .holds = each_line_holds<thermometer_holds>,
    .post = post_each_line<post_thermometer>,
    .draw = draw_each_line<marks::Stroke::thermometer>,
};

}  // namespace puzzlesmith::variant
