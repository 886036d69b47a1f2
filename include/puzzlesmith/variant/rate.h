#pragma once

#include <cstddef>
#include <string>

#include "puzzlesmith/budget.h"
#include "puzzlesmith/sudoku/technique.h"
#include "puzzlesmith/variant/puzzle.h"
#include "puzzlesmith/verdict.h"

namespace puzzlesmith::variant {

struct Rating {
  /// The rest means nothing unless this is `unique`.
  Verdict verdict = Verdict::unknown;
  /// Of the hardest step, on Sudoku Explainer's scale with our own ratings for the rules' steps.
  double se = 0;
  /// The puzzle was not finished, so it is at least as hard as this says.
  bool is_lower_bound = false;
  /// Its technique, such as "x-wing", "cage" or "house-total".
  std::string hardest{};
  /// Grows with the number of steps, and with how hard each is to find.
  double effort = 0;
  std::size_t steps = 0;
  Cutoff cutoff = Cutoff::none;

  [[nodiscard]] sudoku::Grade grade() const { return sudoku::grade_of(se); }
};

[[nodiscard]] Rating rate(const Sudoku& sudoku, const Budget& budget = {});

}  // namespace puzzlesmith::variant
