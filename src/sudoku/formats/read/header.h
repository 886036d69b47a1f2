#pragma once

#include <cstddef>
#include <optional>
#include <string_view>

namespace puzzlesmith::sudoku {

/// Where a table's header says that its puzzles are.
struct PuzzleColumn {
  char delimiter;
  std::size_t index;

  /// Nothing if the line is not a row of this table.
  [[nodiscard]] std::optional<std::string_view> field_of(std::string_view line) const;
};

/// Nothing unless the line is a header of several columns, one of them named as puzzles are.
[[nodiscard]] std::optional<PuzzleColumn> read_header(std::string_view line);

}  // namespace puzzlesmith::sudoku
