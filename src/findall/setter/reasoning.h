#pragma once

// Solving as a methodical person would: always at the cell, piece or item with fewest choices.

#include <array>
#include <cstdint>
#include <string_view>
#include <vector>

#include "findall/model.h"

namespace puzzlesmith::findall {

/// The work of finding every solution, and showing that there is no other.
struct Effort {
  Count count{};
  std::uint64_t tries = 0;

  /// The logarithm of the tries, to one decimal.
  [[nodiscard]] double rating() const;
  /// From 0, as `grades`.
  [[nodiscard]] int level() const;
};

inline constexpr std::array<std::string_view, 5> grades{"easy", "medium", "hard", "expert",
                                                        "extreme"};

[[nodiscard]] Effort effort_for(const Model& model, Meter& meter);
[[nodiscard]] Hardness rate(const Model& model, const Budget& budget);

struct Argument {
  Walkthrough walkthrough{};
  /// What is chosen at the last step, and the item that it is about, or -1.
  Selection last_position{};
  int last_item = -1;
};

/// It makes the choices that all solutions share, and then counts the solutions of each case.
[[nodiscard]] Argument argue(const Model& model, std::uint64_t most_steps, const Budget& budget);

}  // namespace puzzlesmith::findall
