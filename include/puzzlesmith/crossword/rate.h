#pragma once

#include <vector>

#include "puzzlesmith/crossword/check.h"

namespace puzzlesmith::crossword {

struct Crossing {
  int square = 0;
  Answer across{};
  Answer down{};
};

struct Rating {
  int entries = 0;
  int blocks = 0;
  int unlisted = 0;
  /// Of the answers that are listed.
  double mean_score = 0;
  /// Weakest first: by the better of its two words, since a solver needs only one, then the worse.
  std::vector<Crossing> crossings{};
};

/// Only entries that are complete have a score or a crossing.
[[nodiscard]] Rating rate(const Puzzle& puzzle, const WordList& words);

}  // namespace puzzlesmith::crossword
