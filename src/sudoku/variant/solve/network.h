#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "search/lists.h"
#include "variant/puzzle.h"
#include "variant/solve/propagators/propagator.h"

namespace puzzlesmith::variant {

/// A puzzle's propagators, and which cells wake them. Threads can share it.
struct Network {
  explicit Network(const Puzzle& puzzle);

  int size;
  int cell_count;
  /// The cells, rounded up to pairs of vectors.
  int padded_count;
  Candidates allowed;
  Sight sight;
  /// `padded_count` for each cell: every digit in the cells that it sees.
  std::vector<Digits> seen_masks;

  std::vector<Cells> houses;
  /// For each cell, the houses that it is in.
  search::Lists houses_of;

  /// In order of effort. Each effort starts a new word of 64, so there are gaps.
  Propagators propagators;
  /// The word at which each effort starts, and then the number of words.
  std::array<int, Propagator::effort_count + 1> first_words{};
  /// For each cell, a bit for each propagator that it wakes.
  std::vector<std::uint64_t> wakes;
  /// For each cell, how many propagators of rules it wakes.
  std::vector<int> rule_counts;

  [[nodiscard]] int word_count() const { return first_words.back(); }
};

}  // namespace puzzlesmith::variant
