#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "puzzlesmith/sudoku/puzzle.h"

namespace puzzlesmith::sudoku::canonical {

/// A grid's nine rows, and then its nine columns, which are the rows of its transpose.
using Lines = std::array<std::array<Digit, 9>, 18>;

/// A row with four bits for each digit, so that rows compare as numbers.
using RowValue = std::uint64_t;
inline constexpr RowValue no_row = ~RowValue{0};

/// Adds the digit for a place, and says whether the row may still be as low as the best.
[[nodiscard]] inline bool append(RowValue& value, RowValue digit, int place, RowValue best) {
  value |= digit << (4 * (8 - place));
  return value <= best;
}

[[nodiscard]] inline std::array<Digit, 9> digits_of(RowValue value) {
  std::array<Digit, 9> digits;
  for (int place = 0; place < 9; ++place) {
    digits[place] = value >> (4 * (8 - place)) & 15;
  }
  return digits;
}

/// One way to lay out the first rows of the least grid.
struct Arrangement {
  /// The column that goes in each place.
  std::array<std::uint8_t, 9> columns{0, 1, 2, 3, 4, 5, 6, 7, 8};
  /// What each digit becomes, or 0 if it has not been met.
  std::array<Digit, 10> labels{};
  Digit labels_used = 0;
  /// The line that was placed last.
  std::uint8_t line = 0;
  /// The places whose columns have been empty so far, and so may still be reordered. They come
  /// first in their stack, and stacks that are all loose come first in the row.
  std::uint16_t loose = 0x1FF;
  /// The lines that cannot come later: those placed, and those that cross them.
  std::uint32_t spent = 0;

  void take(int next) {
    line = next;
    spent |= 1U << next | (next < 9 ? 0x1FFU << 9 : 0x1FFU);
  }
};

/// Every arrangement that gives the least first two rows, and the second of those. Each line must
/// hold every digit.
[[nodiscard]] std::array<Digit, 9> arrange_full_rows(const Lines& lines,
                                                     std::vector<Arrangement>& least);

}  // namespace puzzlesmith::sudoku::canonical
