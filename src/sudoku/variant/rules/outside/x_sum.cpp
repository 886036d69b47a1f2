#include "variant/rules/entries.h"
#include "variant/rules/outside/clue.h"
#include "variant/rules/outside/lane_splits.h"
#include "variant/solve/propagators/combinations.h"

namespace puzzlesmith::variant {
namespace {

bool x_sum_holds(const Constraint& constraint, const Puzzle& /*puzzle*/, const Grid& grid) {
  return sum_in(std::span(constraint.cells).first(grid[constraint.cells[0]]), grid) ==
         constraint.values[0];
}

/// Tries each first digit.
class XSum final : public Propagator {
 public:
  XSum(Cells lane, int sum)
      : Propagator(std::move(lane), Effort::heavy), rests_(cells().size() + 1) {
    const int size = static_cast<int>(cells().size());
    for (int first = 1; first <= size; ++first) {
      for (const Digits rest :
           Combinations::of_grid(size).summing(first - 1, sum - first, sum - first)) {
        if ((rest & only(first)) == 0) rests_[first].push_back(rest);
      }
    }
  }

  bool narrow(Board& board) const override {
    LaneSplits splits(cells(), board);
    for (const int first : EachDigit{board[cells()[0]]}) {
      if (splits.add({1, first, first}, only(first), rests_[first])) splits.allow(0, only(first));
    }
    return splits.narrow(board);
  }

 private:
  /// For each first digit, the sets that complete the sum.
  std::vector<std::vector<Digits>> rests_;
};

void post_x_sum(const Constraint& constraint, const Puzzle& /*puzzle*/, Model& model) {
  model.add<XSum>(constraint.cells, constraint.values[0]);
}

}  // namespace

constinit const RuleEntry x_sum_entry{
    .rule = Rule::x_sum,
    .name = "x-sum",
    .title = "X-sum",
    .heading = "X-sums",
    .shape = Shape::lane,
    .values = {.name = "sum", .fewest = 1, .most = 1, .low = 1, .high = largest_clue},
    .sentence = says<"An X-sum clue is the sum of the first X digits from its side, where X is the "
                     "first of them.">,
    .holds = x_sum_holds,
    .post = post_x_sum,
    .draw = draw_clue<marks::Outside::circle>,
};

}  // namespace puzzlesmith::variant
