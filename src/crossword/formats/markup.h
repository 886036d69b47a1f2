#pragma once

// The little HTML that clues may have.

#include <string>
#include <string_view>

namespace puzzlesmith::crossword {

/// Entities become characters and `<br>` a line break. Tags such as `<i>` stay.
[[nodiscard]] std::string from_html(std::string_view html);
[[nodiscard]] std::string to_html(std::string_view text);

/// On one line, with no tags, nor the braces with which an .xd file marks italics and the like.
[[nodiscard]] std::string without_markup(std::string_view text);

}  // namespace puzzlesmith::crossword
