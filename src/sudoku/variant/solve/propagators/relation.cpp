#include "variant/solve/propagators/relation.h"

namespace puzzlesmith::variant {
namespace {

/// The partners of any set of digits, looked up four digits at a time.
class Partners {
 public:
  explicit Partners(const Relation& relation) {
    for (int quarter = 0; quarter < 4; ++quarter) {
      for (unsigned set = 1; set < 16; ++set) {
        table_[quarter][set] = table_[quarter][set & (set - 1)] |
                               relation.partners[(quarter * 4) + std::countr_zero(set)];
      }
    }
  }

  [[nodiscard]] unsigned of(unsigned digits) const {
    return table_[0][digits & 15] | table_[1][digits >> 4 & 15] | table_[2][digits >> 8 & 15] |
           table_[3][digits >> 12];
  }

 private:
  std::array<std::array<Digits, 16>, 4> table_{};
};

class RelatedPair final : public Propagator {
 public:
  RelatedPair(Cell first, Cell second, const Relation& relation)
      : Propagator({first, second}, Effort::light),
        first_(first),
        second_(second),
        forward_(relation),
        backward_(relation.reversed()) {}

  bool narrow(Board& board) const override {
    const unsigned first = board[first_] & backward_.of(board[second_]);
    const unsigned second = board[second_] & forward_.of(board[first_]);
    board.cells[first_] = first;
    board.cells[second_] = second;
    if (first == 0) return false;
    if (size_of_set(first | second) > 3) return true;
    unsigned required = 0;
    for (const int digit : EachDigit{first & second}) {
      const unsigned others = ~only(digit);
      if ((forward_.of(first & others) & second & others) == 0) required |= only(digit);
    }
    return required == 0 || board.require(cells(), required);
  }

 private:
  Cell first_;
  Cell second_;
  Partners forward_;
  Partners backward_;
};

}  // namespace

Relation Relation::equality(int size) {
  Relation relation;
  for (int digit = 1; digit <= size; ++digit) {
    relation.partners[digit - 1] = only(digit);
  }
  return relation;
}

Relation Relation::reversed() const {
  Relation relation;
  for (int first = 1; first <= max_size; ++first) {
    for (const int second : EachDigit{partners[first - 1]}) {
      relation.partners[second - 1] |= only(first);
    }
  }
  return relation;
}

Digits Relation::shared() const {
  Digits digits = 0;
  for (int digit = 1; digit <= max_size; ++digit) {
    digits |= partners[digit - 1] & only(digit);
  }
  return digits;
}

std::unique_ptr<Propagator> pair_propagator(Cell first, Cell second, Relation relation,
                                            const Sight& sight) {
  if (sight[first].has(second)) {
    for (int digit = 1; digit <= max_size; ++digit) {
      relation.partners[digit - 1] &= ~only(digit);
    }
  }
  return std::make_unique<RelatedPair>(first, second, relation);
}

}  // namespace puzzlesmith::variant
