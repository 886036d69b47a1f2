#pragma once

#include <cstddef>
#include <string_view>

#include "puzzlesmith/budget.h"
#include "puzzlesmith/nonogram/puzzle.h"
#include "puzzlesmith/verdict.h"

namespace puzzlesmith::nonogram {

enum class Technique {
  /// All that follows from one clue and what its line already shows.
  line_logic,
  /// Ruling out a colour in a cell, because line logic then fails.
  probing,
  /// Guesses within guesses.
  search,
};

/// "line-logic", "probing" or "search".
[[nodiscard]] std::string_view to_string(Technique technique);

/// Only a puzzle whose verdict is `unique` has one.
struct Rating {
  Verdict verdict = Verdict::unknown;
  /// With `unique`, it means that the rest are lower bounds.
  Cutoff cutoff = Cutoff::none;
  /// The easiest that is enough.
  Technique technique = Technique::line_logic;
  /// In tenths: from 10 for line logic, from 40 for probing, and from 70 to 99 for search.
  int tenths = 0;
  std::size_t steps = 0;
  /// The sum of the steps' ratings, in tenths.
  std::size_t effort = 0;
};

[[nodiscard]] Rating rate(const Puzzle& puzzle, const Budget& budget = {});

}  // namespace puzzlesmith::nonogram
