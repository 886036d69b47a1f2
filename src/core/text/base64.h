#pragma once

#include <algorithm>
#include <cstdint>
#include <string>
#include <string_view>

namespace puzzlesmith {

[[nodiscard]] inline std::string base64_of(std::string_view bytes) {
  constexpr std::string_view digits =
      "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
  std::string text;
  for (std::size_t at = 0; at < bytes.size(); at += 3) {
    const std::string_view group = bytes.substr(at, 3);
    std::uint32_t word = 0;
    for (std::size_t byte = 0; byte < group.size(); ++byte) {
      word |= static_cast<unsigned char>(group[byte]) << (16 - 8 * byte);
    }
    for (std::size_t digit = 0; digit < 4; ++digit) {
      text += digit <= group.size() ? digits[word >> (18 - 6 * digit) & 63] : '=';
    }
  }
  return text;
}

}  // namespace puzzlesmith
