#pragma once

// Scenes are laid out with no font, so widths are estimates that err on the wide side.

#include <string>
#include <string_view>
#include <vector>

namespace puzzlesmith::logic {

/// Text is this share of a cell high.
inline constexpr double text_share = 0.62;

/// In cells.
[[nodiscard]] double text_width(std::string_view text);
/// Into lines no wider than so many cells.
[[nodiscard]] std::vector<std::string> wrapped(std::string_view text, double width);

}  // namespace puzzlesmith::logic
