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
        if ((filling & crusts_) != 0) continue;
        fillings_[length].push_back(filling);
        lengths_ |= 1U << length;
      }
    }
  }

  bool narrow(Board& board) const override {
    LaneSplits splits(cells(), board);
    unsigned crusty = 0;
    unsigned only_crusty = 0;
    for (int place = 0; place < size_; ++place) {
      crusty |= (board[cells()[place]] & crusts_) == 0 ? 0 : 1U << place;
      only_crusty |= (board[cells()[place]] & ~crusts_) == 0 ? 1U << place : 0;
    }
    for (unsigned firsts = crusty; firsts != 0; firsts &= firsts - 1) {
      const int first = std::countr_zero(firsts);
      const unsigned opening = board[cells()[first]] & crusts_;
      for (unsigned lasts = crusty & (lengths_ << (first + 1)); lasts != 0; lasts &= lasts - 1) {
        const int last = std::countr_zero(lasts);
        const unsigned closing = board[cells()[last]] & crusts_;
        if ((opening | closing) != crusts_ || (only_crusty & ~(1U << first | 1U << last)) != 0)
          continue;
        if (!splits.add({first + 1, last, last + 1}, crusts_, fillings_[last - first - 1]))
          continue;
        splits.allow(first, opening & ~if_single(closing));
        splits.allow(last, closing & ~if_single(opening));
      }
    }
    return splits.narrow(board);
  }

 private:
  int size_;
  unsigned crusts_;
  /// A bit for each length that has a filling.
  unsigned lengths_ = 0;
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
