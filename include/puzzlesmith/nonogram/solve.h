#pragma once

// Each of these works on one thread, and gives the same answer for the same puzzle.

#include <cstdint>
#include <functional>
#include <string>
#include <vector>

#include "puzzlesmith/budget.h"
#include "puzzlesmith/count.h"
#include "puzzlesmith/nonogram/puzzle.h"

namespace puzzlesmith::nonogram {

/// Why a puzzle has no solution.
struct Conflict {
  /// Such as "the rows' clues add up to 23 cells, but the columns' to 24".
  std::string reason{};
  /// Those whose clues cannot all hold. Empty where the fault is in the sums.
  std::vector<Line> lines{};
  /// It is proved that none of the lines is needless.
  bool is_minimal = false;
};

struct Result {
  Verdict verdict = Verdict::unknown;
  Cutoff cutoff = Cutoff::none;
  /// One for `unique`, and two for `multiple`. A goal that fits the clues is the first.
  std::vector<Picture> solutions{};
  /// Only for `none`.
  Conflict conflict{};
};

[[nodiscard]] Result check(const Puzzle& puzzle, const Budget& budget = {});

/// Calls `visit` with each solution, until it returns false.
Count for_each_solution(const Puzzle& puzzle, const std::function<bool(const Picture&)>& visit,
                        const Budget& budget = {});

[[nodiscard]] Count count(const Puzzle& puzzle, std::uint64_t limit = unlimited,
                          const Budget& budget = {});

}  // namespace puzzlesmith::nonogram
