#pragma once

#include <cstdint>
#include <functional>
#include <string>
#include <vector>

#include "puzzlesmith/budget.h"
#include "puzzlesmith/count.h"
#include "puzzlesmith/variant/puzzle.h"

namespace puzzlesmith::variant {

/// A verdict and its evidence.
struct Result {
  Verdict verdict = Verdict::unknown;
  /// One for `unique`, and two for `multiple`.
  std::vector<Grid> solutions{};
  /// For `none`: clues that cannot all hold, such as "r1c1=5" and "cage@r1c1", or else "regions".
  /// None of them is needless, unless there was a cutoff.
  std::vector<std::string> conflict{};
  Cutoff cutoff = Cutoff::none;
};

[[nodiscard]] Result check(const Sudoku& sudoku, const Budget& budget = {});

/// Counts solutions, and stops at `limit`. Throws std::invalid_argument if that is 0.
[[nodiscard]] Count count(const Sudoku& sudoku, std::uint64_t limit = unlimited,
                          const Budget& budget = {});

/// Shows each solution once, on the caller's thread, until `visit` returns false. That counts as
/// reaching the limit.
Count for_each_solution(const Sudoku& sudoku, const std::function<bool(const Grid&)>& visit,
                        const Budget& budget = {});

/// Exact below a million solutions. The same seed gives the same estimate.
[[nodiscard]] Estimate estimate_count(const Sudoku& sudoku, std::uint64_t seed = 0,
                                      const Budget& budget = {});

struct TrueCandidates {
  /// The digits that each cell holds in some solution: none at all if there is no solution.
  std::vector<Digits> found{};
  /// After a cutoff, the digits that were neither found nor ruled out.
  std::vector<Digits> undecided{};
  Cutoff cutoff = Cutoff::none;
};

[[nodiscard]] TrueCandidates find_candidates(const Sudoku& sudoku, const Budget& budget = {});

}  // namespace puzzlesmith::variant
