#pragma once

#include <deque>

#include "chess/formats/formats.h"
#include "core/text/line_reader.h"

namespace puzzlesmith::chess {

[[nodiscard]] bool looks_like_chess(std::string_view text);

/// A problem, or why there is none.
struct Record {
  std::uint64_t line = 0;
  std::optional<Problem> problem{};
  std::string fault{};
};

/// Tells the format by the first line that only one of them has. FEN and EPD are read a line at a
/// time, and the others whole.
class Reader {
 public:
  Reader(LineReader& lines, Fallback fallback) : lines_(lines), fallback_(fallback) {}

  /// Nothing at the end. Throws InputError if the rest cannot be read.
  [[nodiscard]] std::optional<Record> next();

 private:
  void add(std::uint64_t line, const std::function<Problem()>& read);
  void read_line(const std::string& line);

  LineReader& lines_;
  Fallback fallback_;
  std::deque<Record> ready_{};
  /// The lines before the first problem, which may belong to it.
  std::string preface_{};
  std::string title_{};
  bool is_by_lines_ = false;
};

}  // namespace puzzlesmith::chess
