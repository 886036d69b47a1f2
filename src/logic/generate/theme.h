#pragma once

#include <span>
#include <string_view>

#include "core/random.h"
#include "puzzlesmith/logic/puzzle.h"

namespace puzzlesmith::logic {

struct Size {
  int categories = 0;
  int items = 0;
};

/// A puzzle's heading, from which new puzzles take their categories. It may have more of them than
/// a puzzle can, and they may differ in size.
struct Theme {
  Puzzle heading;

  /// The greatest that it can fill.
  [[nodiscard]] Size capacity() const;
  /// With no clues. It keeps the first category and the first with an order.
  [[nodiscard]] Puzzle cast(Size size, Random& random) const;
};

/// Any clues are passed over. Throws InputError.
[[nodiscard]] Theme read_theme(std::string_view text);

struct BuiltInTheme {
  std::string_view name;
  std::string_view text;
};

[[nodiscard]] std::span<const BuiltInTheme> built_in_themes();

}  // namespace puzzlesmith::logic
