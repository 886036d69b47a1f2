#pragma once

// New puzzles on any layout, and old ones with fewer clues.

#include <cstddef>
#include <cstdint>
#include <limits>
#include <optional>
#include <vector>

#include "puzzlesmith/sudoku/canvas.h"
#include "puzzlesmith/sudoku/technique.h"

namespace puzzlesmith::sudoku::canvas {

struct Made {
  /// `unique` if the work was done. After a cutoff it is `unknown`, and the clues, if there are
  /// any, have one solution but may fall short of what was asked.
  Verdict verdict = Verdict::unknown;
  Digits clues{};
  Cutoff cutoff = Cutoff::none;
};

/// What a new puzzle should be.
struct Design {
  std::uint64_t seed = 0;
  Symmetry symmetry = Symmetry::none;
  std::size_t least_clues = 0;
  std::size_t most_clues = std::numeric_limits<std::size_t>::max();
  /// As `rate` gives them. Both ends count.
  double least_rating = 0;
  double most_rating = std::numeric_limits<double>::infinity();
  /// `explain` comes to a step of it, and nothing as easy gets round that step. Unless a range of
  /// ratings is given, the puzzle needs nothing harder.
  std::optional<Technique> needs{};
  /// If there are any, the clues are in just these cells.
  std::vector<Cell> pattern{};
  /// See Subgrids.
  bool interdependent = false;
};

/// A new puzzle, which is minimal unless the design prevents it. It depends only on the layout and
/// the design. Throws std::invalid_argument, with the reason, for a design that is known to be
/// impossible. For others that are, only the budget ends the search.
[[nodiscard]] Made generate(const Layout& layout, const Design& design = {},
                            const Budget& budget = {});

/// So many, of which no two are the same in disguise. It uses all the budget's threads, and is far
/// faster than a call for each. One that could not be made new is `unknown`, with no cutoff.
[[nodiscard]] std::vector<Made> generate_many(const Layout& layout, std::size_t count,
                                              const Design& design = {}, const Budget& budget = {});

/// Which clues may be dropped.
struct Pruning {
  /// Sets the order in which they are tried.
  std::uint64_t seed = 0;
  Symmetry symmetry = Symmetry::none;
  /// No clue is dropped that would leave fewer.
  std::size_t least_clues = 0;
  /// Clues that stay, and so keep their images too.
  std::vector<Cell> keep{};
};

/// Drops clues until each one left is needed; with a symmetry, until each set of mirror images is.
/// Throws std::invalid_argument if the clues do not fit the layout or lack the symmetry, or a cell
/// to keep has no clue.
[[nodiscard]] Made minimize(const Puzzle& puzzle, const Pruning& pruning = {},
                            const Budget& budget = {});

struct Needless {
  Verdict verdict = Verdict::unknown;
  /// For `unique`: the clues of which any one can be dropped.
  std::vector<Cell> cells{};
  Cutoff cutoff = Cutoff::none;
};

/// It passes over the clues to `keep`. Throws as `minimize` does.
[[nodiscard]] Needless find_needless_clues(const Puzzle& puzzle, const std::vector<Cell>& keep = {},
                                           const Budget& budget = {});

}  // namespace puzzlesmith::sudoku::canvas
