#pragma once

#include <cstddef>
#include <exception>
#include <string>
#include <string_view>

#include "core/text/line_reader.h"
#include "sudoku/formats/puzzle_list.h"
#include "sudoku/formats/read/row_collector.h"
#include "sudoku/formats/read/titles.h"

namespace puzzlesmith::sudoku {

/// Reads every text form of a 9x9 Sudoku, in any mix, a batch at a time.
class Reader {
 public:
  explicit Reader(LineReader& lines) : lines_(lines) {}

  /// As RecordReader::next, but empty at the end.
  [[nodiscard]] PuzzleList next(std::size_t wanted);

 private:
  void fill(std::size_t wanted, PuzzleList& list);
  void take(std::string_view raw, PuzzleList& list);
  void take_line(std::string_view text, PuzzleList& list);
  void take_puzzle(std::string_view text, const Puzzle& puzzle, PuzzleList& list);
  void take_row(std::string_view text, Row row, PuzzleList& list);
  void take_prose(std::string_view text, PuzzleList& list);
  /// Ends whatever came before a one-line record or a document.
  void settle(PuzzleList& list);

  LineReader& lines_;
  RowCollector rows_;
  Titles titles_;
  std::string plain_;
  /// A line of 81 dashes is a rule, unless it is all there is or puzzles write empty cells so.
  std::uint64_t rule_line_ = 0;
  char empty_style_ = 0;
  bool after_record_ = false;
  bool ended_ = false;
  /// Waits until the records before it have been handed over.
  std::exception_ptr failure_;
};

/// Whether some line of the text is a puzzle, a row, or a faulty attempt at one.
[[nodiscard]] bool looks_like_sudoku(std::string_view text);

}  // namespace puzzlesmith::sudoku
