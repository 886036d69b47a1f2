#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "core/text/parts.h"

namespace puzzlesmith::crossword {

/// Of Latin, Greek and Cyrillic letters. Any other character is its own.
[[nodiscard]] char32_t capital_of(char32_t code);
/// As UTF-8, even if the text is Latin-1.
[[nodiscard]] std::string in_capitals(std::string_view text);
[[nodiscard]] std::string as_utf8(std::string_view text);

/// The letters and digits of a word as a grid has them: in capitals, with no accents.
[[nodiscard]] std::u32string folded(std::string_view text);

[[nodiscard]] bool is_one_character(std::string_view text);

/// Removes the first line, with its end.
std::string_view take_line(std::string_view& text);

}  // namespace puzzlesmith::crossword
