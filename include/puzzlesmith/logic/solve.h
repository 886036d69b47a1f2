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

struct CheckResult {
  Verdict verdict = Verdict::unknown;
  /// With `none`, it means that the conflict may have clues to spare.
  Cutoff cutoff = Cutoff::none;
  /// One if it is `unique`, and two if `multiple`.
  std::vector<Solution> solutions{};
  /// If it is `none`: places in `Puzzle::clues`, of clues that cannot all hold.
  std::vector<std::size_t> conflict{};
};

[[nodiscard]] CheckResult check(const Puzzle& puzzle, const Budget& budget = {});

[[nodiscard]] Count count(const Puzzle& puzzle, std::uint64_t limit = unlimited,
                          const Budget& budget = {});

/// Until the visitor returns false.
Count for_each_solution(const Puzzle& puzzle, const std::function<bool(const Solution&)>& visit,
                        const Budget& budget = {});

}  // namespace puzzlesmith::logic
