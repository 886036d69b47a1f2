#pragma once

#include <charconv>
#include <optional>
#include <string_view>

namespace puzzlesmith {

/// Nothing unless the whole text is one number that the type can hold.
template <class Number>
[[nodiscard]] std::optional<Number> read_number(std::string_view text) {
  Number number{};
  const char* const last = text.data() + text.size();
  const auto [end, error] = std::from_chars(text.data(), last, number);
  return error == std::errc{} && end == last ? std::optional(number) : std::nullopt;
}

}  // namespace puzzlesmith
