#pragma once

#include <cstdint>
#include <vector>

#include "sudoku/formats/puzzle_list.h"
#include "sudoku/formats/read/row.h"

namespace puzzlesmith::sudoku {

struct NumberedRow {
  std::uint64_t line;
  Row row;
};

/// Gathers rows into grids. It judges a whole paragraph at a time, so that a grid with a row
/// missing is an error and does not take a row from the next.
class RowCollector {
 public:
  void add(std::uint64_t line, Row row, PuzzleList& list);
  /// At a blank line, which may also come within a grid.
  void end_paragraph(PuzzleList& list);
  /// At anything that cannot come within a grid.
  void end_grids(PuzzleList& list);

  [[nodiscard]] bool empty() const { return unfinished_.empty() && paragraph_.empty(); }
  /// Whether the last line was a row, and its grid needs more.
  [[nodiscard]] bool is_within_grid() const;

 private:
  /// The rows of earlier paragraphs that do not yet make a grid.
  std::vector<NumberedRow> unfinished_;
  std::vector<NumberedRow> paragraph_;
};

}  // namespace puzzlesmith::sudoku
