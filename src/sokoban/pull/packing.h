#pragma once

// How a board lies in 64-bit words. Rows are dealt out to the words in turn, each with a spare bit
// after it. No row straddles two words, so a step sideways is a shift without carry, and a step up
// or down is mostly no more than taking the next word.

#include <algorithm>
#include <array>
#include <cstdint>
#include <vector>

namespace puzzlesmith::sokoban::pull {

/// The numbers of words that the kernel is compiled for.
inline constexpr std::array word_counts{1, 2, 4, 8, 16, 50};

/// A set of cells.
using Words = std::vector<std::uint64_t>;

struct Packing {
  /// Takes up to 50 rows and columns.
  Packing(int row_count, int column_count)
      : columns(column_count),
        stride(column_count + 1),
        words(*std::ranges::find_if(
            word_counts, [&](int count) { return count * (65 / stride) >= row_count; })) {}

  /// Cells are numbered row by row.
  [[nodiscard]] int cell_at(int word, int bit) const {
    return (bit / stride * words + word) * columns + bit % stride;
  }

  void add(Words& cells, int row, int column) const {
    cells[row % words] |= std::uint64_t{1} << (row / words * stride + column);
  }

  int columns;
  int stride;
  int words;
};

/// Calls `work` with the number of words as a compile-time constant.
template <std::size_t Index = 0, class Work>
auto with_word_count(int words, Work work) {
  if constexpr (Index + 1 < word_counts.size()) {
    if (words != word_counts[Index]) return with_word_count<Index + 1>(words, work);
  }
  return work(std::integral_constant<int, word_counts[Index]>{});
}

}  // namespace puzzlesmith::sokoban::pull
