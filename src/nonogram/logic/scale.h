#pragma once

#include <algorithm>
#include <array>
#include <string>
#include <string_view>

namespace puzzlesmith::nonogram::logic {

inline constexpr std::array<std::string_view, 3> technique_names{"line-logic", "probing", "search"};
inline constexpr std::array<std::string_view, 5> grade_names{"easy", "medium", "hard", "expert",
                                                             "extreme"};

/// In tenths, where each starts, and then where the scale ends.
inline constexpr std::array<int, 4> technique_floors{10, 40, 70, 100};
inline constexpr std::array<int, 6> grade_floors{10, 20, 30, 40, 70, 100};

/// A place in `grade_names`.
[[nodiscard]] inline int level_of(int tenths) {
  return static_cast<int>(
      std::upper_bound(grade_floors.begin() + 1, grade_floors.end() - 1, tenths) -
      grade_floors.begin() - 1);
}

/// Such as "3.2".
[[nodiscard]] inline std::string decimal_of(int tenths) {
  return std::to_string(tenths / 10) + "." + std::to_string(tenths % 10);
}

}  // namespace puzzlesmith::nonogram::logic
