#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "puzzlesmith/crossword/puzzle.h"
#include "puzzlesmith/input_error.h"

namespace puzzlesmith::crossword {

/// Reads one puzzle from a .puz, .ipuz, .jpz or .xd file, or a text grid. Throws InputError.
[[nodiscard]] Puzzle parse(std::string_view bytes);
/// Every puzzle of such a file. Throws InputError at the first fault, or if there is no puzzle.
[[nodiscard]] std::vector<Puzzle> parse_all(std::string_view bytes);

/// On one line: its rows with `/` between them, and then any fields and clues as tags.
[[nodiscard]] std::string to_string(const Puzzle& puzzle);

enum class FileFormat { text, line, xd, ipuz, puz };

struct Written {
  std::string bytes{};
  /// What reading it would not give back, in words.
  std::vector<std::string> losses{};
};

[[nodiscard]] Written write(const Puzzle& puzzle, FileFormat format);

}  // namespace puzzlesmith::crossword
