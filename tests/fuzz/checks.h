#pragma once

#include <algorithm>
#include <cstdlib>
#include <string_view>

namespace puzzlesmith::fuzz {

inline void require(bool holds) {
  if (!holds) std::abort();
}

/// A refusal must say something, and pass none of the input's control characters to a terminal.
inline void require_legible(std::string_view message) {
  require(!message.empty());
  require(std::ranges::none_of(message, [](unsigned char c) { return c < ' ' && c != '\n'; }));
}

}  // namespace puzzlesmith::fuzz
