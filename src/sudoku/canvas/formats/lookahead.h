#pragma once

#include <cstdint>
#include <deque>
#include <string>
#include <string_view>

#include "core/text/line_reader.h"
#include "sudoku/formats/read/cells.h"

namespace puzzlesmith::sudoku::canvas {

/// A line that is not blank, a comment or a rule.
struct TextLine {
  std::uint64_t number = 0;
  /// Without its tags.
  std::string text{};
  /// Its own, and those of a comment just above it.
  std::string tags{};
  bool after_blank = false;
};

/// What a record is can take many lines to tell. They are read only when they are looked at.
class Lookahead {
 public:
  explicit Lookahead(LineReader& lines) : lines_(lines) {}

  /// Null past the end. It stays valid until it is dropped.
  [[nodiscard]] const TextLine* at(std::size_t offset);
  void drop(std::size_t count);
  [[nodiscard]] bool is_idle() const { return held_.empty() && lines_.is_idle(); }
  /// The tags of a comment at the top, if they are for the whole file: a blank line parts it from
  /// the first record, or that is one line, which would have had its own. Only the first call
  /// tells.
  [[nodiscard]] std::string take_file_tags(bool first_is_one_line);

 private:
  void add(std::string_view text);

  LineReader& lines_;
  std::deque<TextLine> held_;
  TextLine next_;
  bool has_text_ = false;
  bool dashes_are_cells_ = false;
  std::string opening_tags_;
  bool opening_stands_apart_ = false;
};

/// Splits at spaces, and at the punctuation of tables and lists.
[[nodiscard]] Words words_in(std::string_view text);

}  // namespace puzzlesmith::sudoku::canvas
