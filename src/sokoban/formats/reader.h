#pragma once

#include <deque>
#include <optional>
#include <string_view>
#include <vector>

#include "core/text/line_reader.h"
#include "sokoban/formats/notes.h"
#include "sokoban/formats/record.h"

namespace puzzlesmith::sokoban {

/// Reads XSB, .sok, SLC, and the JSON lines that verbs write.
class Reader {
 public:
  /// The lines must outlive the reader.
  explicit Reader(LineReader& lines) : lines_(lines) {}

  /// Nothing at the end. Throws InputError if the rest of the text cannot be read.
  [[nodiscard]] std::optional<Record> next();
  /// Known once there has been a record.
  [[nodiscard]] const Heading& heading() const { return heading_; }

 private:
  void start();
  /// The line so many after the next, or null beyond the end.
  [[nodiscard]] const Line* ahead(std::size_t count);
  [[nodiscard]] bool is_ahead(std::size_t count, Line::Kind kind);
  [[nodiscard]] std::vector<Line> take(std::size_t count);

  /// How many lines the rows that come next take up.
  [[nodiscard]] std::size_t measure_rows();
  /// The same for a block from "Comment:" to "Comment-End:". It is 1 for any other line.
  [[nodiscard]] std::size_t measure_comment();
  [[nodiscard]] std::vector<Line> rows_ahead(std::size_t size) const;
  /// Up to the next record.
  [[nodiscard]] std::vector<Line> take_text(bool follows_board);
  /// Moves the end of the text to `above_`, if it belongs to the next board.
  void pass_on_introduction(std::vector<Line>& text, const Preceding& preceding);

  LineReader& lines_;
  std::deque<Line> ahead_;
  bool has_started_ = false;
  Heading heading_;
  std::vector<Line> above_;
  /// An XML document is read whole.
  std::deque<Record> ready_;
};

/// Whether the start of a text holds a level, or a faulty attempt at one.
[[nodiscard]] bool looks_like_sokoban(std::string_view text);

}  // namespace puzzlesmith::sokoban
