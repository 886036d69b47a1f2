#include "variant/solve/propagators/houses.h"

namespace puzzlesmith::variant {
namespace {

class HiddenSingles final : public Propagator {
 public:
  explicit HiddenSingles(Cells house) : Propagator(std::move(house), Effort::light) {}

  bool narrow(Board& board) const override {
    const Cells& house = cells();
    unsigned once = 0;
    unsigned twice = 0;
    unsigned placed = 0;
    for (const Cell cell : house) {
      twice |= once & board[cell];
      once |= board[cell];
      placed |= if_single(board[cell]);
    }
    if (once != all_digits(house.size())) return false;
    const unsigned hidden = once & ~twice & ~placed;
    if (hidden == 0) return true;
    unsigned crowded = 0;
    for (const Cell cell : house) {
      const unsigned own = board[cell] & hidden;
      crowded |= own & (own - 1);
      board.cells[cell] &= own | -static_cast<unsigned>(own == 0);
    }
    return crowded == 0;
  }
};

class Claims final : public Propagator {
 public:
  explicit Claims(Cells house) : Propagator(std::move(house), Effort::overlap) {}

  bool narrow(Board& board) const override {
    // The digits with more than 0, 1, 2 and 3 places.
    std::array<unsigned, 4> beyond{};
    for (const Cell cell : cells()) {
      beyond[3] |= beyond[2] & board[cell];
      beyond[2] |= beyond[1] & board[cell];
      beyond[1] |= beyond[0] & board[cell];
      beyond[0] |= board[cell];
    }
    return board.require(cells(), beyond[1] & ~beyond[3]);
  }
};

class Leftovers final : public Propagator {
 public:
  Leftovers(Cells both, std::size_t split)
      : Propagator(std::move(both), Effort::overlap), split_(split) {}

  bool narrow(Board& board) const override {
    unsigned one = 0;
    unsigned other = 0;
    for (std::size_t index = 0; index < split_; ++index) {
      one |= board[cells()[index]];
      other |= board[cells()[split_ + index]];
    }
    if (one == other) return true;
    bool is_possible = true;
    for (const Cell cell : cells()) {
      is_possible &= board.keep(cell, one & other);
    }
    return is_possible;
  }

 private:
  std::size_t split_;
};

}  // namespace

std::unique_ptr<Propagator> house_propagator(Cells house) {
  return std::make_unique<HiddenSingles>(std::move(house));
}

std::unique_ptr<Propagator> claims_propagator(Cells house) {
  return std::make_unique<Claims>(std::move(house));
}

std::unique_ptr<Propagator> leftovers_propagator(const CellSet& one, const CellSet& other) {
  const std::size_t split = one.size();
  Cells both;
  both.reserve(2 * split);
  one.for_each([&](Cell cell) { both.push_back(cell); });
  other.for_each([&](Cell cell) { both.push_back(cell); });
  return std::make_unique<Leftovers>(std::move(both), split);
}

}  // namespace puzzlesmith::variant
