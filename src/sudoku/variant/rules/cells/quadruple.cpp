// A digit that is listed twice must be in two of the four cells.

#include <algorithm>
#include <array>

#include "variant/rules/entries.h"

namespace puzzlesmith::variant {
namespace {

bool quadruple_holds(const Constraint& constraint, const Puzzle& /*puzzle*/, const Grid& grid) {
  return std::ranges::all_of(constraint.values, [&](int digit) {
    return std::ranges::count(constraint.cells, digit, [&](Cell cell) { return grid[cell]; }) >=
           std::ranges::count(constraint.values, digit);
  });
}

/// Tries each way to give the listed digits a cell each.
class Quadruple final : public Propagator {
 public:
  Quadruple(Cells cells, const std::vector<int>& digits) : Propagator(std::move(cells)) {
    std::array<Digits, 4> way{0xFFFF, 0xFFFF, 0xFFFF, 0xFFFF};
    for (std::size_t index = 0; index < digits.size(); ++index) {
      way[index] = only(digits[index]);
      listed_ |= way[index];
    }
    std::ranges::sort(way);
    do {
      ways_.push_back(way);
    } while (std::ranges::next_permutation(way).found);
  }

  bool narrow(Board& board) const override {
    std::array<unsigned, 4> kept{};
    for (const auto& way : ways_) {
      bool fits = true;
      for (int index = 0; index < 4; ++index) {
        fits &= (board[cells()[index]] & way[index]) != 0;
      }
      for (int index = 0; index < 4; ++index) {
        kept[index] |= fits ? way[index] : 0;
      }
    }
    unsigned placed = 0;
    for (int index = 0; index < 4; ++index) {
      if (!board.keep(cells()[index], kept[index])) return false;
      placed |= if_single(board[cells()[index]]);
    }
    return board.require(cells(), listed_ & ~placed);
  }

 private:
  std::vector<std::array<Digits, 4>> ways_;
  unsigned listed_ = 0;
};

void post_quadruple(const Constraint& constraint, const Puzzle& /*puzzle*/, Model& model) {
  model.add<Quadruple>(constraint.cells, constraint.values);
}

void draw_quadruple(const Constraint& constraint, const Puzzle& /*puzzle*/, marks::Marks& marks) {
  marks.emplace_back(marks::Corner{constraint.cells, constraint.values});
}

std::string quadruple_fault(const Constraint& constraint, const Puzzle& puzzle) {
  const int highest = std::ranges::max(constraint.values);
  return highest > puzzle.size
             ? "has the digit " + std::to_string(highest) + ", which the grid lacks"
             : "";
}

}  // namespace

constinit const RuleEntry quadruple_entry{
    .rule = Rule::quadruple,
    .name = "quadruple",
    .title = "quadruple",
    .heading = "Quadruples",
    .shape = Shape::corner,
    .values = {.name = "digit", .fewest = 1, .most = 4, .low = 1, .high = max_size},
    .sentence = says<"The digits in a circle appear in the four cells around it.">,
    .holds = quadruple_holds,
    .post = post_quadruple,
    .draw = draw_quadruple,
    .fault = quadruple_fault,
};

}  // namespace puzzlesmith::variant
