#pragma once

// Rows of squares as text.

#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "puzzlesmith/crossword/puzzle.h"

namespace puzzlesmith::crossword {

/// The text of each square: a character, or a group in brackets.
using Row = std::vector<std::string_view>;

/// Squares may be run together, or have spaces, commas, semicolons, tabs or bars between them.
/// Nothing for a line of words.
[[nodiscard]] std::optional<Row> row_in(std::string_view line);
/// Each character by itself, as in an .xd file.
[[nodiscard]] Row characters_of(std::string_view line);

/// A whole grid on one line, with `/` or `|` between its rows.
struct GridLine {
  std::vector<Row> rows;
  std::string_view tags;
};

[[nodiscard]] std::optional<GridLine> grid_in(std::string_view line);

/// What an .xd file says that its characters mean.
struct Legend {
  std::map<std::string, std::vector<std::string>, std::less<>> rebuses{};
  /// What a small letter is marked with, if anything.
  bool Square::*special = nullptr;
  bool is_xd = false;
};

/// Throws std::invalid_argument.
[[nodiscard]] Square square_from(std::string_view text, const Legend& legend);

/// With `/` between rows, it is the grid of a line.
[[nodiscard]] std::string rows_of(const Puzzle& puzzle, char between);

}  // namespace puzzlesmith::crossword
