// A pill is read in reading order, with each of its digits written out: 1 and 12 make 112. Each
// shaft adds up by itself, without the cell that it starts from.

#include <algorithm>
#include <array>
#include <limits>

#include "variant/rules/entries.h"

namespace puzzlesmith::variant {
namespace {

Cells pill_of(const Constraint& constraint) {
  Cells pill = constraint.cells;
  std::ranges::sort(pill);
  return pill;
}

bool arrow_holds(const Constraint& constraint, const Puzzle& /*puzzle*/, const Grid& grid) {
  std::string number;
  for (const int digit : digits_in(pill_of(constraint), grid)) {
    number += std::to_string(digit);
  }
  return std::ranges::all_of(constraint.lines, [&](const Cells& line) {
    return line.size() == 1 || std::to_string(sum_in(line, grid) - grid[line[0]]) == number;
  });
}

/// A pill whose digits may be two figures long, so that it is no plain sum.
class WidePill final : public Propagator {
 public:
  WidePill(Cells pill_and_shaft, std::size_t pill_size)
      : Propagator(std::move(pill_and_shaft), Effort::heavy), pill_size_(pill_size) {}

  bool narrow(Board& board) const override {
    const auto shaft = std::span(cells()).subspan(pill_size_);
    Readings readings;
    for (const Cell cell : shaft) {
      readings.low += lowest_digit(board[cell]);
      readings.high += highest_digit(board[cell]);
    }
    if (!read(0, 0, board, readings)) return false;
    const int rise = readings.most - readings.low;
    const int fall = readings.high - readings.least;
    // A cell may be listed twice, so none is narrowed before all are measured.
    const Board before = board;
    bool is_possible = true;
    for (const Cell cell : shaft) {
      is_possible &= board.keep(cell, digits_between(highest_digit(before[cell]) - fall,
                                                     lowest_digit(before[cell]) + rise));
    }
    for (std::size_t index = 0; index < pill_size_; ++index) {
      is_possible &= board.keep(cells()[index], readings.kept[index]);
    }
    return is_possible;
  }

 private:
  /// The pill's numbers from `low` to `high`: the least, the most, and their digits.
  struct Readings {
    int low = 0;
    int high = 0;
    int least = std::numeric_limits<int>::max();
    int most = 0;
    std::array<unsigned, 3> kept{};
  };

  bool read(std::size_t index, int number, const Board& board, Readings& readings) const {
    if (number > readings.high) return false;
    if (index == pill_size_) {
      if (number < readings.low) return false;
      readings.least = std::min(readings.least, number);
      readings.most = std::max(readings.most, number);
      return true;
    }
    unsigned kept = 0;
    for (int digit = 1; digit <= max_size; ++digit) {
      if ((board[cells()[index]] & only(digit)) == 0) continue;
      if (read(index + 1, (number * (digit < 10 ? 10 : 100)) + digit, board, readings))
        kept |= only(digit);
    }
    readings.kept[index] |= kept;
    return kept != 0;
  }

  std::size_t pill_size_;
};

void post_arrow(const Constraint& constraint, const Puzzle& puzzle, Model& model) {
  const Cells pill = pill_of(constraint);
  for (const Cells& line : constraint.lines) {
    const auto shaft = std::span(line).subspan(1);
    if (shaft.empty()) continue;
    if (pill.size() > 1 && puzzle.size > 9) {
      Cells cells = pill;
      cells.insert(cells.end(), shaft.begin(), shaft.end());
      model.add<WidePill>(std::move(cells), pill.size());
      continue;
    }
    Sum sum;
    int factor = -1;
    for (auto cell = pill.rbegin(); cell != pill.rend(); ++cell, factor *= 10) {
      sum.add({&*cell, 1}, factor);
    }
    model.add_sum(sum.add(shaft));
  }
}

void draw_arrow(const Constraint& constraint, const Puzzle& /*puzzle*/, marks::Marks& marks) {
  marks.emplace_back(marks::Arrow{pill_of(constraint), constraint.lines});
}

std::string arrow_sentence(const Constraint& constraint, const Puzzle& /*puzzle*/) {
  return constraint.cells.size() == 1 ? "Digits along an arrow add up to the digit in its circle."
                                      : "Digits along an arrow add up to the number in its pill, "
                                        "read from the left or the top.";
}

std::string arrow_fault(const Constraint& constraint, const Puzzle& /*puzzle*/) {
  return constraint.cells.size() > 3 ? "has a pill of more than 3 cells" : "";
}

}  // namespace

constinit const RuleEntry arrow_entry{
    .rule = Rule::arrow,
    .name = "arrow",
    .title = "arrow",
    .heading = "Arrows",
    .shape = Shape::arrow,
    .sentence = arrow_sentence,
    .holds = arrow_holds,
    .post = post_arrow,
    .draw = draw_arrow,
    .fault = arrow_fault,
};

}  // namespace puzzlesmith::variant
