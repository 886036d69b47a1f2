// A full first row is 123456789 in all 23,328 arrangements, so it is no use for pruning. But then a
// digit of the second row is the place of the column that has it in the first. That column had best
// go in the first place open to it, which leaves few choices.

#include "sudoku/canonical/arrangement.h"

namespace puzzlesmith::sudoku::canonical {
namespace {

constexpr std::int8_t unset = -1;

/// Each stack is filled from its left.
struct Placing {
  std::array<std::int8_t, 9> place_of{unset, unset, unset, unset, unset,
                                      unset, unset, unset, unset};
  std::array<std::uint8_t, 9> columns{};
  /// For each stack of the grid, the place that its next column takes.
  std::array<std::int8_t, 3> next_place{unset, unset, unset};
  std::int8_t stacks = 0;
  std::uint16_t filled = 0;

  [[nodiscard]] int first_open(int column) const {
    return next_place[column / 3] == unset ? 3 * stacks : next_place[column / 3];
  }

  void put(int column) {
    const int place = first_open(column);
    if (next_place[column / 3] == unset) ++stacks;
    next_place[column / 3] = static_cast<std::int8_t>(place + 1);
    place_of[column] = static_cast<std::int8_t>(place);
    columns[place] = column;
    filled |= 1U << place;
  }
};

class RowSearch {
 public:
  RowSearch(const Lines& lines, std::vector<Arrangement>& least) : lines_(lines), least_(least) {}

  std::array<Digit, 9> run() {
    for (first_ = 0; first_ < 18; ++first_) {
      std::array<std::uint8_t, 10> column_of{};
      for (int column = 0; column < 9; ++column) {
        column_of[lines_[first_][column]] = column;
      }
      for (second_ = first_ / 3 * 3; second_ < first_ / 3 * 3 + 3; ++second_) {
        if (second_ == first_) continue;
        for (int column = 0; column < 9; ++column) {
          partner_[column] = column_of[lines_[second_][column]];
        }
        choose({}, 0, 0);
      }
    }
    return digits_of(best_);
  }

 private:
  void choose(const Placing& placing, int place, RowValue value) {
    const int first = place % 3 == 0 ? 0 : placing.columns[place - 1] / 3 * 3;
    for (int column = first; column < (place % 3 == 0 ? 9 : first + 3); ++column) {
      if (placing.place_of[column] != unset || placing.first_open(column) != place) continue;
      Placing next = placing;
      next.put(column);
      follow(next, place, value);
    }
  }

  void follow(Placing& placing, int place, RowValue value) {
    for (; place < 9; ++place) {
      if ((placing.filled >> place & 1) == 0) {
        choose(placing, place, value);
        return;
      }
      const int partner = partner_[placing.columns[place]];
      if (placing.place_of[partner] == unset) placing.put(partner);
      if (!append(value, placing.place_of[partner] + 1, place, best_)) return;
    }
    if (value < best_) least_.clear();
    best_ = value;
    Arrangement& found =
        least_.emplace_back(Arrangement{.columns = placing.columns, .labels_used = 9, .loose = 0});
    for (int column = 0; column < 9; ++column) {
      found.labels[lines_[first_][column]] = placing.place_of[column] + 1;
    }
    found.take(first_);
    found.take(second_);
  }

  const Lines& lines_;
  std::vector<Arrangement>& least_;
  int first_ = 0;
  int second_ = 0;
  /// For each column, the one whose digit in the first row is its own in the second.
  std::array<std::uint8_t, 9> partner_{};
  RowValue best_ = no_row;
};

}  // namespace

std::array<Digit, 9> arrange_full_rows(const Lines& lines, std::vector<Arrangement>& least) {
  return RowSearch(lines, least).run();
}

}  // namespace puzzlesmith::sudoku::canonical
