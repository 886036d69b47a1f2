#pragma once

#include <array>
#include <bit>

#include "puzzlesmith/sudoku/puzzle.h"

namespace puzzlesmith::sudoku {

/// The bits that it takes to pick a candidate in each cell, which ranks puzzles by their number of
/// solutions fairly well. The sum is of whole numbers, so it is the same on every platform.
[[nodiscard]] inline float freedom_of(const Marks& marks) {
  static constexpr auto hundredths = [] {
    constexpr std::array<int, 10> log2_of{0, 0, 100, 158, 200, 232, 258, 281, 300, 317};
    std::array<int, all_digits + 1> table{};
    for (unsigned digits = 0; digits <= all_digits; ++digits) {
      table[digits] = log2_of[std::popcount(digits)];
    }
    return table;
  }();
  int sum = 0;
  for (const DigitSet digits : marks) {
    sum += hundredths[digits];
  }
  return static_cast<float>(sum) / 100;
}

}  // namespace puzzlesmith::sudoku
