#include <algorithm>

#include "variant/rules/entries.h"
#include "variant/rules/lines/line.h"

namespace puzzlesmith::variant {
namespace {

bool between_holds(const Cells& line, const Puzzle& /*puzzle*/, const Grid& grid) {
  const auto [low, high] = std::minmax(grid[line.front()], grid[line.back()]);
  for (std::size_t index = 1; index + 1 < line.size(); ++index) {
    if (grid[line[index]] <= low || grid[line[index]] >= high) return false;
  }
  return true;
}

/// Keeps what either way round allows.
class BetweenLine final : public Propagator {
 public:
  using Propagator::Propagator;

  bool narrow(Board& board) const override {
    const Way rising = way(board[cells().front()], board[cells().back()], board);
    const Way falling = way(board[cells().back()], board[cells().front()], board);
    bool is_possible = board.keep(cells().front(), rising.low | falling.high);
    is_possible &= board.keep(cells().back(), rising.high | falling.low);
    for (const Cell cell : inside()) {
      is_possible &= board.keep(cell, rising.inside | falling.inside);
    }
    return is_possible;
  }

 private:
  struct Way {
    unsigned low = 0;
    unsigned inside = 0;
    unsigned high = 0;
  };

  [[nodiscard]] std::span<const Cell> inside() const {
    return {cells().begin() + 1, cells().end() - 1};
  }

  [[nodiscard]] Way way(unsigned low, unsigned high, const Board& board) const {
    const unsigned between = above_lowest(low) & below_highest(high);
    for (const Cell cell : inside()) {
      low &= below_highest(board[cell] & between);
      high &= above_lowest(board[cell] & between);
    }
    return low == 0 || high == 0 ? Way{} : Way{low, between, high};
  }
};

void post_between(const Cells& line, const Puzzle& /*puzzle*/, Model& model) {
  if (line.size() < 3) return;
  model.differ(line.front(), line.back());
  for (std::size_t index = 1; index + 1 < line.size(); ++index) {
    model.differ(line[index], line.front());
    model.differ(line[index], line.back());
  }
  model.add<BetweenLine>(line);
}

}  // namespace

constinit const RuleEntry between_entry{
    .rule = Rule::between,
    .name = "between",
    .title = "between line",
    .heading = "Between lines",
    .shape = Shape::lines,
    .sentence = says<
        "Digits on a line between two circles lie strictly between the digits in those circles.">,
    .holds = each_line_holds<between_holds>,
    .post = post_each_line<post_between>,
    .draw = draw_each_line<marks::Stroke::between>,
};

}  // namespace puzzlesmith::variant
