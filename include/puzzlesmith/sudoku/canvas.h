#pragma once

// Sudoku on any layout: Samurai and other overlapping grids, and single grids of any size.
//
// These functions throw std::invalid_argument if the clues do not fit the layout. They work on one
// thread unless they say otherwise.

#include <cstdint>
#include <functional>
#include <optional>
#include <string_view>
#include <vector>

#include "puzzlesmith/budget.h"
#include "puzzlesmith/count.h"
#include "puzzlesmith/sudoku/layout.h"

namespace puzzlesmith::sudoku::canvas {

/// One for each of a layout's cells, with 0 for an empty one.
using Digits = std::vector<Digit>;

struct Puzzle {
  Layout layout;
  Digits clues;

  friend bool operator==(const Puzzle&, const Puzzle&) = default;
};

/// As sudoku::Result.
struct Result {
  Verdict verdict = Verdict::unknown;
  std::vector<Digits> solutions{};
  std::vector<Cell> differing_cells{};
  std::vector<Cell> conflict{};
  Cutoff cutoff = Cutoff::none;
};

[[nodiscard]] Result check(const Puzzle& puzzle, const Budget& budget = {});

/// A count that would pass 2^64 - 1 stops there, at its limit.
[[nodiscard]] Count count(const Puzzle& puzzle, std::uint64_t limit = unlimited,
                          const Budget& budget = {});

/// Exact at least up to a million solutions. It samples on all the budget's threads.
[[nodiscard]] Estimate estimate_count(const Puzzle& puzzle, std::uint64_t seed = 0,
                                      const Budget& budget = {});

/// Shows each solution once, until `visit` returns false. That counts as reaching the limit.
Count for_each_solution(const Puzzle& puzzle, const std::function<bool(const Digits&)>& visit,
                        const Budget& budget = {});

/// The pattern that the clues' places make on the canvas.
enum class Symmetry {
  none,
  half_turn,
  quarter_turn,
  /// Left to right.
  mirror,
  top_bottom,
  both_mirrors,
  /// About the diagonal from the top left.
  diagonal,
  anti_diagonal,
  both_diagonals,
  full,
};

/// As `--symmetry` takes it, such as "half-turn".
[[nodiscard]] std::string_view to_string(Symmetry symmetry);

struct Subgrids {
  /// One grid taken alone, with the clues that lie in it.
  struct Alone {
    Count count{};
    /// Row by row: the digits on which all its solutions agree, and else 0.
    Digits common{};
  };
  std::vector<Alone> grids{};
  /// The puzzle is unique, and without the clues of any one grid no other grid has only one
  /// filling, though every rule still holds. Never for a single grid. Nothing after a cutoff.
  std::optional<bool> interdependent{};
  Cutoff cutoff = Cutoff::none;
};

/// Counts each grid up to `limit`.
[[nodiscard]] Subgrids study_subgrids(const Puzzle& puzzle, std::uint64_t limit = 1'000'000,
                                      const Budget& budget = {});

}  // namespace puzzlesmith::sudoku::canvas
