#pragma once

// Scenes are laid out with no font, so widths are estimates that err on the wide side.

#include <string>
#include <string_view>
#include <vector>

namespace puzzlesmith::draw {

[[nodiscard]] double ems_in(std::string_view text);
/// Breaks it at spaces, and inside a word that is too long. The measure is over one em.
[[nodiscard]] std::vector<std::string> lines_within(std::string_view text, double ems);

}  // namespace puzzlesmith::draw
