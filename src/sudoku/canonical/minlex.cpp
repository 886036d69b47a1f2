// The least grid is built a row at a time, from every arrangement that gave the least rows so far.
// Columns are put in order only once a clue tells them apart, so a puzzle has a few dozen
// arrangements in place of 3,359,232.

#include "puzzlesmith/sudoku/minlex.h"

#include <algorithm>
#include <bit>
#include <stdexcept>

#include "sudoku/canonical/arrangement.h"

namespace puzzlesmith::sudoku {
namespace canonical {
namespace {

using Line = std::array<Digit, 9>;

class Search {
 public:
  explicit Search(const Grid& grid) {
    for (int row = 0; row < 9; ++row) {
      for (int column = 0; column < 9; ++column) {
        lines_[row][column] = lines_[9 + column][row] = grid[row * 9 + column];
      }
    }
    for (int line = 0; line < 18; ++line) {
      for (int column = 0; column < 9; ++column) {
        counts_[line][column / 3] += lines_[line][column] == 0 ? 0 : 1;
      }
      for (int earlier = line / 3 * 3; earlier < line; ++earlier) {
        if (lines_[earlier] == lines_[line]) twins_[line] |= 1U << earlier;
      }
    }
    clues_ = cell_count - std::ranges::count(grid, 0);
    least_.reserve(32);
    next_.reserve(32);
  }

  Grid run() {
    Grid result{};
    int row = 0;
    const auto write = [&](const Line& digits) {
      std::ranges::copy(digits, result.begin() + 9 * row++);
      clues_ -= 9 - std::ranges::count(digits, 0);
    };
    if (clues_ == cell_count && std::ranges::all_of(lines_, has_every_digit)) {
      write({1, 2, 3, 4, 5, 6, 7, 8, 9});
      write(arrange_full_rows(lines_, least_));
    } else {
      least_.emplace_back();
    }
    while (clues_ > 0) {
      best_ = no_row;
      const std::uint32_t eligible = row == 0 ? emptiest_lines() : all_lines;
      for (const Arrangement& arrangement : least_) {
        const std::uint32_t band = row % 3 == 0 ? eligible : 7U << (arrangement.line / 3 * 3);
        try_lines(arrangement, band & ~arrangement.spent);
      }
      least_.swap(next_);
      write(digits_of(best_));
    }
    return result;
  }

 private:
  static constexpr std::uint32_t all_lines = (1U << 18) - 1;

  static bool has_every_digit(const Line& line) {
    unsigned seen = 0;
    for (const Digit digit : line) {
      seen |= 1U << digit;
    }
    return seen == 0x3FE;
  }

  /// Those that can start with most empty cells.
  [[nodiscard]] std::uint32_t emptiest_lines() const {
    std::uint32_t lines = 0;
    int most = 0;
    for (int line = 0; line < 18; ++line) {
      int empty_stacks = 0;
      int fewest = 3;
      for (const int count : counts_[line]) {
        empty_stacks += count == 0 ? 1 : 0;
        fewest = std::min(fewest, count == 0 ? 3 : count);
      }
      const int leading = 3 * empty_stacks + 3 - fewest;
      lines = (leading > most ? 0 : lines) | (leading >= most ? 1U << line : 0);
      most = std::max(most, leading);
    }
    return lines;
  }

  void try_lines(const Arrangement& from, std::uint32_t lines) {
    for (std::uint32_t left = lines; left != 0; left &= left - 1) {
      const int line = std::countr_zero(left);
      // Of equal lines in a band, it does not matter which goes first.
      if ((twins_[line] & lines) != 0) continue;
      Arrangement arrangement = from;
      arrangement.take(line);
      order_stacks(arrangement, 0);
    }
  }

  /// Of loose stacks, the one with fewest clues goes first. Empty ones stay loose.
  void order_stacks(Arrangement& arrangement, int start) {
    const int end = std::countr_one(arrangement.loose) / 3 * 3;
    if (start + 3 >= end) {
      place_from(arrangement, 0, 0);
      return;
    }
    const auto count_at = [&](int place) {
      return counts_[arrangement.line][arrangement.columns[place] / 3];
    };
    const int fewest = std::min({count_at(start), count_at(start + 3), count_at(end - 3)});
    for (int other = start; other < end; other += 3) {
      if (count_at(other) != fewest) continue;
      Arrangement next = arrangement;
      for (int step = 0; step < 3; ++step) {
        std::swap(next.columns[start + step], next.columns[other + step]);
      }
      order_stacks(next, start + 3);
      if (fewest == 0) break;
    }
  }

  void place_from(Arrangement& arrangement, int place, RowValue value) {
    const Line& line = lines_[arrangement.line];
    for (; place < 9; ++place) {
      if ((arrangement.loose >> place & 1) != 0) {
        if (put_empty_first(arrangement, place)) continue;
        if (value + (RowValue{1} << (4 * (8 - place))) > best_) return;
        arrangement.loose &= ~(1U << place);
        for (int other = place + 1; is_loose_in_stack(arrangement, other); ++other) {
          Arrangement next = arrangement;
          std::swap(next.columns[place], next.columns[other]);
          place_from(next, place, value);
        }
      }
      const Digit digit = line[arrangement.columns[place]];
      Digit& label = arrangement.labels[digit];
      // Without a branch, since which cells hold new digits cannot be predicted.
      const int is_new = static_cast<int>(digit != 0) & static_cast<int>(label == 0);
      arrangement.labels_used += is_new;
      label += is_new * arrangement.labels_used;
      if (!append(value, label, place, best_)) return;
    }
    if (value < best_) next_.clear();
    best_ = value;
    next_.push_back(arrangement);
  }

  /// For the place after a loose one.
  static bool is_loose_in_stack(const Arrangement& arrangement, int place) {
    constexpr unsigned not_first_in_stack = 0b110'110'110;
    return ((arrangement.loose & not_first_in_stack) >> place & 1) != 0;
  }

  /// Brings to a loose place a column that is empty in this line too, if its stack has one left.
  bool put_empty_first(Arrangement& arrangement, int place) const {
    int other = place;
    do {
      if (lines_[arrangement.line][arrangement.columns[other]] == 0) {
        std::swap(arrangement.columns[place], arrangement.columns[other]);
        return true;
      }
    } while (is_loose_in_stack(arrangement, ++other));
    return false;
  }

  Lines lines_;
  /// Each line's clues in each of its thirds.
  std::array<std::array<std::uint8_t, 3>, 18> counts_{};
  /// The earlier lines of its band that equal each line.
  std::array<std::uint32_t, 18> twins_{};
  /// Those not yet written.
  std::size_t clues_;
  std::vector<Arrangement> least_;
  std::vector<Arrangement> next_;
  RowValue best_ = no_row;
};

}  // namespace
}  // namespace canonical

Grid minlex(const Grid& grid) {
  if (std::ranges::max(grid) > 9) throw std::invalid_argument("a cell holds a digit above 9");
  return canonical::Search(grid).run();
}

}  // namespace puzzlesmith::sudoku
