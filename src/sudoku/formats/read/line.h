#pragma once

// What one line is, taken alone.

#include <string>
#include <string_view>
#include <variant>

#include "sudoku/formats/read/row.h"

namespace puzzlesmith::sudoku {

struct Blank {};

/// A comment, or a rule between rows.
struct Decoration {};

/// Perhaps a title. Only the lines around it can tell.
struct Prose {};

/// A failed attempt at a whole puzzle.
struct Fault {
  std::string cause;
};

using Line = std::variant<Blank, Decoration, Prose, Fault, Puzzle, Row>;

/// The text has plain typography.
[[nodiscard]] Line read_line(std::string_view text);

}  // namespace puzzlesmith::sudoku
