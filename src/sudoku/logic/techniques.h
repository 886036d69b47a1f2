#pragma once

// Inside the logical solver a rating is a whole number of tenths: 32 is SE 3.2.

#include <array>
#include <span>
#include <string>
#include <string_view>

#include "puzzlesmith/sudoku/technique.h"

namespace puzzlesmith::sudoku::logic {

/// Above every rating.
inline constexpr int no_ceiling = 1000;
/// The highest rating of each grade.
inline constexpr std::array<int, 5> grade_ceilings{15, 25, 45, 75, no_ceiling};

struct TechniqueFacts {
  std::string_view name;
  /// As it starts a sentence.
  std::string_view title;
  /// The rating of its easiest form.
  int least;
  /// False for those that Sudoku Explainer lacks, whose ratings are our own.
  bool is_on_scale = true;
};

/// In the order of the enumeration.
[[nodiscard]] std::span<const TechniqueFacts> all_techniques();
[[nodiscard]] const TechniqueFacts& facts_of(Technique technique);

[[nodiscard]] int tenths_of(double rating);
/// Such as "3.2".
[[nodiscard]] std::string rating_text(int tenths);

}  // namespace puzzlesmith::sudoku::logic
