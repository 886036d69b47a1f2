#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "puzzlesmith/crossword/puzzle.h"
#include "puzzlesmith/input_error.h"

namespace puzzlesmith::crossword {

/// Reads one puzzle from a .puz, .ipuz, .jpz or .xd file, or a text grid. Throws InputError.
[[nodiscard]] Puzzle parse(std::string_view bytes);

enum class FileFormat { text, line, xd, ipuz, puz };

struct Written {
  std::string bytes{};
  /// What reading it would not give back, in words.
  std::vector<std::string> losses{};
};

[[nodiscard]] Written write(const Puzzle& puzzle, FileFormat format);

}  // namespace puzzlesmith::crossword
