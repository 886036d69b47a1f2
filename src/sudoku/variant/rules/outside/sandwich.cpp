// The crusts are the lowest and the highest digit.

#include "variant/rules/entries.h"
#include "variant/rules/outside/clue.h"
#include "variant/rules/outside/lane_splits.h"
#include "variant/solve/propagators/combinations.h"

namespace puzzlesmith::variant {
namespace {

bool sandwich_holds(const Constraint& constraint, const Puzzle& puzzle, const Grid& grid) {
  int crusts = 0;
  int sum = 0;
  for (const int digit : digits_in(constraint.cells, grid)) {
    if (digit == 1 || digit == puzzle.size) {
      ++crusts;
    } else if (crusts == 1) {
      sum += digit;
    }
  }
  return sum == constraint.values[0];
}

/// Tries each pair of places for the crusts.
class Sandwich final : public Propagator {
 public:
  Sandwich(Cells lane, int sum)
      : Propagator(std::move(lane), Effort::heavy),
        size_(static_cast<int>(cells().size())),
        crusts_(only(1) | only(size_)),
        fillings_(size_ - 1) {
    for (int length = 0; length < size_ - 1; ++length) {
      for (const Digits filling : Combinations::of_grid(size_).summing(length, sum, sum)) {
        if ((filling & crusts_) == 0) fillings_[length].push_back(filling);
      }
    }
  }

  bool narrow(Board& board) const override {
    LaneSplits splits(cells(), board);
    for (int first = 0; first < size_; ++first) {
      const unsigned opening = board[cells()[first]] & crusts_;
      for (int last = first + 1; opening != 0 && last < size_; ++last) {
        const unsigned closing = board[cells()[last]] & crusts_;
        if (closing != 0 && (opening | closing) == crusts_ &&
            splits.add(digits_between(first + 2, last), (1U << first) | (1U << last), crusts_,
                       fillings_[last - first - 1])) {
          splits.allow(first, opening & ~if_single(closing));
          splits.allow(last, closing & ~if_single(opening));
        }
        if ((board[cells()[last]] & ~crusts_) == 0) break;
      }
      if ((board[cells()[first]] & ~crusts_) == 0) break;
    }
    return splits.narrow(board);
  }

 private:
  int size_;
  unsigned crusts_;
  /// By their length.
  std::vector<std::vector<Digits>> fillings_;
};

void post_sandwich(const Constraint& constraint, const Puzzle& /*puzzle*/, Model& model) {
  model.add<Sandwich>(constraint.cells, constraint.values[0]);
}

std::string sandwich_sentence(const Constraint& /*constraint*/, const Puzzle& puzzle) {
  return "A sandwich clue is the sum of the digits between the 1 and the " +
         std::to_string(puzzle.size) + " in its row or column.";
}

}  // namespace

constinit const RuleEntry sandwich_entry{
    .rule = Rule::sandwich,
    .name = "sandwich",
    .title = "sandwich clue",
    .heading = "Sandwiches",
    .shape = Shape::lane,
    .values = {.name = "sum", .fewest = 1, .most = 1, .low = 0, .high = largest_clue},
    .sentence = sandwich_sentence,
    .holds = sandwich_holds,
    .post = post_sandwich,
    .draw = draw_clue<marks::Outside::none>,
};

}  // namespace puzzlesmith::variant
