#pragma once

// A puzzle as exact cover. An option is a digit that the clues allow in an empty cell. An item is
// an empty cell, or a digit that a house lacks.

#include <optional>
#include <vector>

#include "core/random.h"
#include "search/cover/problem.h"
#include "sudoku/canvas/engines/solver.h"

namespace puzzlesmith::sudoku::canvas {

/// Roughly what the learning engine takes, before it has learned anything.
inline constexpr std::size_t bytes_for_option = 250;

struct Encoding {
  search::CoverProblem problem;
  /// What each option stands for.
  std::vector<Placement> placements;

  using Search = std::function<Tally(const search::CoverGoal&)>;
  /// Puts the query to a search of the problem.
  [[nodiscard]] Tally answer(const Query& query, Meter& meter, const Search& search) const;
};

/// Nothing, with the meter's cutoff set, if it would not fit the budget's memory, or 1 GB if that
/// is not set. With `shuffle`, the options come in random order.
[[nodiscard]] std::optional<Encoding> encode(const Layout& layout, const Query& query, Meter& meter,
                                             Random* shuffle = nullptr);

}  // namespace puzzlesmith::sudoku::canvas
