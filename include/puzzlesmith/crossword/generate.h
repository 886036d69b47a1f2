#pragma once

#include <cstdint>
#include <optional>

#include "puzzlesmith/budget.h"
#include "puzzlesmith/crossword/solve.h"

namespace puzzlesmith::crossword {

/// What a new grid should be.
struct Design {
  int rows = 15;
  int columns = 15;
  Style style = Style::american;
  /// The most entries. Without it, a usual number for the size, or more if the list needs them.
  std::optional<int> most_entries{};
};

/// An empty grid with half-turn symmetry that meets its style. With no puzzle and no cutoff, none
/// had few enough entries. This and the next throw std::invalid_argument for an impossible design.
[[nodiscard]] Fill make_pattern(const Design& design, std::uint64_t seed,
                                const Budget& budget = {});

/// A pattern with its fill. With no puzzle and no cutoff, none was found in a thousand patterns.
[[nodiscard]] Fill generate(const Design& design, const WordList& words, std::uint64_t seed,
                            const Budget& budget = {});

}  // namespace puzzlesmith::crossword
