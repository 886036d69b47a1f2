#pragma once

#include <string>
#include <string_view>

namespace puzzlesmith {

/// A terminal's escape sequences.
namespace colour {
inline constexpr std::string_view bold = "\x1B[1m";
inline constexpr std::string_view dim = "\x1B[2m";
inline constexpr std::string_view red = "\x1B[1;31m";
inline constexpr std::string_view green = "\x1B[1;32m";
inline constexpr std::string_view yellow = "\x1B[1;33m";
inline constexpr std::string_view cyan = "\x1B[36m";
}  // namespace colour

/// With no colour, the text as it is.
[[nodiscard]] inline std::string coloured(std::string_view text, std::string_view colour) {
  return std::string(colour).append(text).append(colour.empty() ? "" : "\x1B[0m");
}

}  // namespace puzzlesmith
