#pragma once

// Each format by itself. Readers throw InputError, or std::invalid_argument for a fault that has no
// line. Writers do what they can, and `write` finds out what they lost.

#include <string>
#include <string_view>

#include "puzzlesmith/crossword/text.h"

namespace puzzlesmith::crossword {

[[nodiscard]] Puzzle read_puz(std::string_view bytes);
[[nodiscard]] Puzzle read_ipuz(std::string_view text);
[[nodiscard]] Puzzle read_jpz(std::string_view xml);
/// The file in a zip that is most likely to be the puzzle.
[[nodiscard]] std::string unzipped(std::string_view bytes);

[[nodiscard]] std::string write_puz(const Puzzle& puzzle);
[[nodiscard]] std::string write_ipuz(const Puzzle& puzzle);
[[nodiscard]] std::string write_xd(const Puzzle& puzzle);
[[nodiscard]] std::string write_text(const Puzzle& puzzle);

}  // namespace puzzlesmith::crossword
