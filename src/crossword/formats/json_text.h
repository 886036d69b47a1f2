#pragma once

#include <nlohmann/json.hpp>

#include "core/text/line_counter.h"
#include "crossword/letters.h"
#include "puzzlesmith/input_error.h"

namespace puzzlesmith::crossword {

/// The text starts on this line. Throws InputError.
[[nodiscard]] inline nlohmann::json parse_json(std::string_view text, std::uint64_t line) {
  constexpr int deepest = 64;
  const auto watch = [&](int depth, nlohmann::json::parse_event_t, nlohmann::json&) {
    if (depth > deepest) throw InputError(line, "the JSON is nested past the limit of 64 levels");
    return true;
  };
  const std::string utf8 = as_utf8(text) + " ";
  try {
    return nlohmann::json::parse(utf8, watch);
  } catch (const nlohmann::json::parse_error& error) {
    throw InputError(LineCounter(utf8, line).line_at(error.byte - 1),
                     "the JSON is malformed here, or cut short");
  } catch (const nlohmann::json::exception&) {
    throw InputError(line, "the JSON has a number that is too large");
  }
}

}  // namespace puzzlesmith::crossword
