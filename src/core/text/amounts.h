#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace puzzlesmith {

/// Such as "49,158".
[[nodiscard]] inline std::string with_commas(std::string digits) {
  for (std::size_t end = digits.size(); end > 3; end -= 3) {
    digits.insert(end - 3, ",");
  }
  return digits;
}

[[nodiscard]] inline std::string with_commas(std::uint64_t number) {
  return with_commas(std::to_string(number));
}

/// Such as "1 puzzle" or "49,158 puzzles". The plural is needed only if it is not regular.
[[nodiscard]] inline std::string counted(std::uint64_t number, std::string_view noun,
                                         std::string_view plural = {}) {
  const std::string words = with_commas(number) + " ";
  if (number != 1 && !plural.empty()) return words + std::string(plural);
  return words + std::string(noun) + (number == 1 ? "" : "s");
}

}  // namespace puzzlesmith
