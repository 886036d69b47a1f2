#pragma once

#include <exception>
#include <string_view>

#include "sudoku/canvas/formats/forms.h"
#include "sudoku/formats/read/titles.h"

namespace puzzlesmith::sudoku::canvas {

/// Reads puzzles of any layout, a batch at a time.
class Reader {
 public:
  /// A record's own tags outrank the `defaults`.
  Reader(LineReader& lines, Tags defaults) : text_(lines), defaults_(std::move(defaults)) {}

  /// As RecordReader::next, but empty at the end.
  [[nodiscard]] EntryList next(std::size_t wanted);

 private:
  void fill(std::size_t wanted, EntryList& list);
  void take(EntryList& list);
  void take_unknown(const Tags& tags, EntryList& list);
  [[nodiscard]] Tags tags_of(const TextLine& line);
  [[nodiscard]] std::optional<Reading> read(const Tags& tags);
  void settle_titles(bool before_rows, EntryList& list);

  Lookahead text_;
  Tags defaults_;
  LayoutCache layouts_;
  Titles titles_;
  /// Where the titles put the prose that is no title.
  PuzzleList prose_;
  /// Those of a title, for the record under it.
  std::string carried_tags_;
  std::string file_tags_;
  /// Waits until the records before it have been handed over.
  std::exception_ptr failure_;
};

/// Whether the start of a text is for this reader, and not for that of plain 9x9 puzzles.
[[nodiscard]] bool needs_canvas(std::string_view head);

}  // namespace puzzlesmith::sudoku::canvas
