#pragma once

// What a verb pipes where it has no puzzle to give. The next verb keeps its place, as a bad record.

#include <algorithm>
#include <array>
#include <string_view>

#include "core/text/characters.h"

namespace puzzlesmith {

/// Whether the line's first field is such a word.
[[nodiscard]] inline bool is_placeholder(std::string_view line) {
  constexpr std::array<std::string_view, 6> words{"error",    "none",   "unknown",
                                                  "multiple", "cooked", "flawed"};
  return std::ranges::count(words, trim(line.substr(0, line.find('\t')))) > 0;
}

[[nodiscard]] inline std::string placeholder_cause(std::string_view line) {
  return quote(trim(line.substr(0, line.find('\t')))) + " stands where a puzzle should be";
}

}  // namespace puzzlesmith
