#pragma once

// Sudoku on any layout: Samurai and other overlapping grids, and single grids of any size.
//
// These functions throw std::invalid_argument if the clues do not fit the layout, or the engine
// cannot take it. They work on one thread unless they say otherwise.

#include <cstdint>
#include <functional>
#include <limits>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "puzzlesmith/budget.h"
#include "puzzlesmith/count.h"
#include "puzzlesmith/input_error.h"
#include "puzzlesmith/sudoku/layout.h"
#include "puzzlesmith/sudoku/technique.h"

namespace puzzlesmith::sudoku::canvas {

/// One for each of a layout's cells, with 0 for an empty one.
using Digits = std::vector<Digit>;

struct Puzzle {
  Layout layout;
  Digits clues;

  friend bool operator==(const Puzzle&, const Puzzle&) = default;
};

/// Reads one puzzle in any form that the command line takes. Without a layout, it is told from the
/// text. Throws InputError.
[[nodiscard]] Puzzle parse(std::string_view text, const std::optional<Layout>& layout = {});
/// One line, which `parse` reads back with its layout.
[[nodiscard]] std::string to_string(const Puzzle& puzzle);

/// All give the same verdicts and counts. `four_corners` needs 9x9 grids.
enum class Engine { tuned, dlx, sat, four_corners };

/// As sudoku::Result.
struct Result {
  Verdict verdict = Verdict::unknown;
  std::vector<Digits> solutions{};
  std::vector<Cell> differing_cells{};
  std::vector<Cell> conflict{};
  Cutoff cutoff = Cutoff::none;
};

[[nodiscard]] Result check(const Puzzle& puzzle, const Budget& budget = {},
                           Engine engine = Engine::tuned);

/// A count that would pass 2^64 - 1 stops there, at its limit.
[[nodiscard]] Count count(const Puzzle& puzzle, std::uint64_t limit = unlimited,
                          const Budget& budget = {}, Engine engine = Engine::tuned);

/// Exact at least up to a million solutions. It samples on all the budget's threads.
[[nodiscard]] Estimate estimate_count(const Puzzle& puzzle, std::uint64_t seed = 0,
                                      const Budget& budget = {});

/// Shows each solution once, until `visit` returns false. That counts as reaching the limit.
Count for_each_solution(const Puzzle& puzzle, const std::function<bool(const Digits&)>& visit,
                        const Budget& budget = {}, Engine engine = Engine::tuned);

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

struct Design {
  std::uint64_t seed = 0;
  Symmetry symmetry = Symmetry::none;
  /// No clue is dropped that would leave fewer.
  std::size_t least_clues = 0;
  /// See Subgrids. `minimize` ignores this, and all that follows `keep`.
  bool interdependent = false;
  Engine engine = Engine::tuned;
  /// For `minimize` only: clues that stay, and so keep their images too.
  std::vector<Cell> keep{};
  std::size_t most_clues = std::numeric_limits<std::size_t>::max();
  /// As `rate` gives them. Both ends count.
  double least_rating = 0;
  double most_rating = std::numeric_limits<double>::infinity();
  /// `explain` comes to a step of it, and nothing as easy gets round that step. Unless a range of
  /// ratings is given, the puzzle needs nothing harder.
  std::optional<Technique> needs{};
  /// If there are any, the clues are in just these cells.
  std::vector<Cell> pattern{};
};

struct Made {
  /// `unique` if the work was done. After a cutoff it is `unknown`, and the clues, if there are
  /// any, have one solution but may fall short of the design.
  Verdict verdict = Verdict::unknown;
  Digits clues{};
  Cutoff cutoff = Cutoff::none;
};

/// Drops clues, in an order set by the seed, until each one left is needed; with a symmetry, until
/// each set of mirror images is. Throws std::invalid_argument if the clues lack the symmetry, or a
/// cell to keep has no clue.
[[nodiscard]] Made minimize(const Puzzle& puzzle, const Design& design = {},
                            const Budget& budget = {});

/// A new puzzle, which is minimal unless the design prevents it. It depends only on the layout and
/// the design, and not on its engine. Throws std::invalid_argument, with the reason, for a design
/// that is known to be impossible. For others that are, only the budget ends the search.
[[nodiscard]] Made generate(const Layout& layout, const Design& design = {},
                            const Budget& budget = {});

/// So many, of which no two are the same in disguise. It uses all the budget's threads, and is far
/// faster than a call for each. One that could not be made new is `unknown`, with no cutoff.
[[nodiscard]] std::vector<Made> generate_many(const Layout& layout, std::size_t count,
                                              const Design& design = {}, const Budget& budget = {});

struct Needless {
  Verdict verdict = Verdict::unknown;
  /// For `unique`: the clues of which any one can be dropped.
  std::vector<Cell> cells{};
  Cutoff cutoff = Cutoff::none;
};

/// It passes over the clues to `keep`. Throws std::invalid_argument if one of those is no clue.
[[nodiscard]] Needless find_needless_clues(const Puzzle& puzzle, const std::vector<Cell>& keep = {},
                                           const Budget& budget = {},
                                           Engine engine = Engine::tuned);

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
                                      const Budget& budget = {}, Engine engine = Engine::tuned);

}  // namespace puzzlesmith::sudoku::canvas
