#pragma once

// Unless time runs out, what comes out depends only on the arguments.

#include <cstddef>
#include <cstdint>
#include <limits>
#include <optional>
#include <string>

#include "puzzlesmith/budget.h"
#include "puzzlesmith/sudoku/canvas.h"
#include "puzzlesmith/variant/puzzle.h"
#include "puzzlesmith/verdict.h"

namespace puzzlesmith::variant {

using Symmetry = sudoku::canvas::Symmetry;

/// Its symmetry and its numbers of clues are those of the givens.
struct Design {
  std::uint64_t seed = 0;
  /// A list as for `--rules`, such as "x,thermo".
  std::string rules = "killer";
  int size = 9;
  Symmetry symmetry = Symmetry::none;
  std::size_t least_clues = 0;
  std::size_t most_clues = std::numeric_limits<std::size_t>::max();
  /// As `rate` gives them. Both ends count.
  double least_rating = 0;
  double most_rating = std::numeric_limits<double>::infinity();
};

struct Made {
  /// `unique` if the work was done.
  Verdict verdict = Verdict::unknown;
  /// After a cutoff, `minimize` may still give one that is unique but not minimal.
  std::optional<Sudoku> puzzle{};
  Cutoff cutoff = Cutoff::none;
};

/// It is `unknown`, with no cutoff, if every attempt missed the design. Throws
/// std::invalid_argument, with the reason, for a design that is known to be impossible.
[[nodiscard]] Made generate(const Design& design = {}, const Budget& budget = {});

struct Pruning {
  /// Sets the order in which clues are tried.
  std::uint64_t seed = 0;
  /// Of the givens.
  Symmetry symmetry = Symmetry::none;
  /// No given is dropped that would leave fewer.
  std::size_t least_clues = 0;
};

/// Drops givens, and then constraints, until all that is left is needed. Throws
/// std::invalid_argument if the givens lack the symmetry.
[[nodiscard]] Made minimize(const Sudoku& sudoku, const Pruning& pruning = {},
                            const Budget& budget = {});

}  // namespace puzzlesmith::variant
