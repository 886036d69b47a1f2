#pragma once

#include "logic/generate/theme.h"
#include "logic/steps/ladder.h"

namespace puzzlesmith::logic {

struct Order {
  /// Each puzzle takes one of them.
  std::vector<Theme> themes{};
  Size size{};
  Grade easiest = Grade::easy;
  Grade hardest = Grade::medium;
};

struct Generated {
  /// Nothing after a cutoff, or if no attempt met the order.
  std::optional<Puzzle> puzzle{};
  /// Of the puzzle, or of the hardest attempt.
  Grade grade = Grade::easy;
};

[[nodiscard]] Generated generate(const Order& order, std::uint64_t seed, Meter& meter);

}  // namespace puzzlesmith::logic
