#pragma once

#include <array>
#include <cstddef>
#include <optional>
#include <string>
#include <string_view>

#include "sudoku/formats/read/cells.h"

namespace puzzlesmith::sudoku {

/// A line that is, or tries to be, one row of a grid.
struct Row {
  std::array<DigitSet, 9> cells{};
  /// Anything but 9 is a fault.
  std::size_t size = 9;
  /// A word, or a character, that is no cell.
  std::string stray{};

  /// For a spreadsheet row with empty cells: its fields, with any empty ones after the ninth.
  std::size_t fields = 0;
  /// Its cells were written side by side, as pencil marks are.
  bool run_together = false;
  bool has_pencil_marks = false;
  /// How it writes an empty cell: with that character, or ',' for an empty field. Else 0.
  char empty_style = 0;
  /// It could as well be a rule, or a spreadsheet's blank row.
  bool doubtful = false;
};

/// The fields of a spreadsheet row, empty ones too, if there are at least so many.
[[nodiscard]] std::optional<Words> split_fields(std::string_view text, std::size_t least = 9);

/// `words` are those of the text.
[[nodiscard]] Row read_row(std::string_view text, const Words& words);

}  // namespace puzzlesmith::sudoku
