#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "puzzlesmith/input_error.h"
#include "puzzlesmith/nonogram/puzzle.h"

namespace puzzlesmith::nonogram {

/// One puzzle, as .non, webpbn XML, .g, .mk, .nin, .cwd, the tournament format or ASCII art.
/// Throws InputError, with line and cause. Colours that it does not use are left out.
[[nodiscard]] Puzzle parse(std::string_view text);
/// All of a collection. Throws InputError at the first fault, or if there is no puzzle.
[[nodiscard]] std::vector<Puzzle> parse_all(std::string_view text);

/// On one line, with no credits, such as "nonogram 2x2 rows=2/1 columns=2/1 goal=11/10".
[[nodiscard]] std::string to_string(const Puzzle& puzzle);
[[nodiscard]] std::string to_non(const Puzzle& puzzle);
/// A whole document, in the format of webpbn.
[[nodiscard]] std::string to_xml(const Puzzle& puzzle);
/// Its rows in the palette's symbols, with '/' between them, and '?' for what is undecided.
[[nodiscard]] std::string to_string(const Picture& picture, const Palette& palette);

}  // namespace puzzlesmith::nonogram
