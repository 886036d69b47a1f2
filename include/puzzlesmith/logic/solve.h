#pragma once

// Each of these throws std::invalid_argument for a puzzle that `parse` could not have given, such
// as one with categories of different sizes.

#include <cstddef>
#include <functional>
#include <vector>

#include "puzzlesmith/budget.h"
#include "puzzlesmith/count.h"
#include "puzzlesmith/logic/puzzle.h"

namespace puzzlesmith::logic {

/// A verdict and its evidence.
struct Result {
  Verdict verdict = Verdict::unknown;
  /// One if it is `unique`, and two if `multiple`.
  std::vector<Solution> solutions{};
  /// If it is `none`: places in `Puzzle::clues`, of clues that cannot all hold.
  std::vector<std::size_t> conflict{};
  /// With `none`, it means that the conflict may have clues to spare.
  Cutoff cutoff = Cutoff::none;
};

[[nodiscard]] Result check(const Puzzle& puzzle, const Budget& budget = {});

/// Counts solutions, and stops at `limit`. Throws std::invalid_argument if that is 0.
[[nodiscard]] Count count(const Puzzle& puzzle, std::uint64_t limit = unlimited,
                          const Budget& budget = {});

/// Shows each solution once, until `visit` returns false. That counts as reaching the limit.
Count for_each_solution(const Puzzle& puzzle, const std::function<bool(const Solution&)>& visit,
                        const Budget& budget = {});

}  // namespace puzzlesmith::logic
