#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "core/reasoning.h"
#include "puzzlesmith/budget.h"
#include "puzzlesmith/nonogram/puzzle.h"

namespace puzzlesmith::nonogram::logic {

struct Account {
  Walkthrough walkthrough{};
  /// What is known after the last step, and what that step changed and looked at.
  std::optional<Picture> known{};
  std::vector<Cell> changed{};
  std::vector<Line> lines{};
};

/// Starts from the puzzle's saved grid, if it has one. Any mistakes in that are the first step.
[[nodiscard]] Account explain(const Puzzle& puzzle, std::uint64_t most_steps, const Budget& budget);

/// The first step that decides a cell, or rubs one out. In colour, steps that only rule colours out
/// may come before it, and no saved grid would show that they had been taken.
[[nodiscard]] Walkthrough hint(const Puzzle& puzzle, const Budget& budget);

}  // namespace puzzlesmith::nonogram::logic
