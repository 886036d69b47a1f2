#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace puzzlesmith::crossword {

/// Of Latin, Greek and Cyrillic letters. Any other character is its own.
[[nodiscard]] char32_t capital_of(char32_t code);
/// As UTF-8, even if the text is Latin-1.
[[nodiscard]] std::string in_capitals(std::string_view text);
[[nodiscard]] std::string as_utf8(std::string_view text);

/// The letters and digits of a word as a grid has them: in capitals, with no accents.
[[nodiscard]] std::u32string folded(std::string_view text);

[[nodiscard]] bool is_one_character(std::string_view text);

/// The parts between any of the separators, with no spaces around them and none empty.
[[nodiscard]] std::vector<std::string_view> parts_of(std::string_view text,
                                                     std::string_view separators);
/// Removes the first line, with its end.
std::string_view take_line(std::string_view& text);

}  // namespace puzzlesmith::crossword
