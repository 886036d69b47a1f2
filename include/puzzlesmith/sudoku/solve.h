#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <span>
#include <vector>

#include "puzzlesmith/budget.h"
#include "puzzlesmith/count.h"
#include "puzzlesmith/sudoku/puzzle.h"
#include "puzzlesmith/verdict.h"

namespace puzzlesmith::sudoku {

/// A verdict and its evidence.
struct Result {
  Verdict verdict = Verdict::unknown;
  /// One for `unique` and two for `multiple`. For `unknown`, the one found so far, if any.
  std::vector<Grid> solutions{};
  /// For `none`: cells whose clues or pencil marks cannot all hold. Unless there was a cutoff,
  /// the rest can hold once any one of them is dropped.
  std::vector<Cell> conflict{};
  Cutoff cutoff = Cutoff::none;

  /// For `multiple`: where the two solutions differ.
  [[nodiscard]] std::vector<Cell> differing_cells() const;
};

[[nodiscard]] Result check(const Puzzle& puzzle, const Budget& budget = {});

/// Without a grid or a cutoff, the puzzle has no solution.
struct Solution {
  std::optional<Grid> grid{};
  Cutoff cutoff = Cutoff::none;
};

/// Any one solution.
[[nodiscard]] Solution solve(const Puzzle& puzzle, const Budget& budget = {});

/// Counts solutions, and stops at `limit`. Throws std::invalid_argument if that is 0.
[[nodiscard]] Count count(const Puzzle& puzzle, std::uint64_t limit = unlimited,
                          const Budget& budget = {});

/// Counts many puzzles at once, which is far faster than a call for each. `solutions` is empty, or
/// has a place for each puzzle and gets a solution of each that has one. Throws
/// std::invalid_argument for a limit of 0, a digit above 9, or the wrong number of places.
[[nodiscard]] std::vector<Count> count_each(std::span<const Grid> puzzles, std::uint64_t limit,
                                            const Budget& budget = {},
                                            std::span<Grid> solutions = {});

/// Shows each solution once, on the caller's thread, until `visit` returns false. That counts as
/// reaching the limit.
Count for_each_solution(const Puzzle& puzzle, const std::function<bool(const Grid&)>& visit,
                        const Budget& budget = {});

struct Candidates {
  Verdict verdict = Verdict::unknown;
  /// The digits that each cell holds in some solution. For `unknown`, those seen so far.
  Marks marks{};
  Cutoff cutoff = Cutoff::none;
};

[[nodiscard]] Candidates find_candidates(const Puzzle& puzzle, const Budget& budget = {});

/// Exact below a million solutions. The same seed gives the same estimate.
[[nodiscard]] Estimate estimate_count(const Puzzle& puzzle, std::uint64_t seed = 0,
                                      const Budget& budget = {});

}  // namespace puzzlesmith::sudoku
