#pragma once

#include <deque>
#include <optional>
#include <string_view>
#include <variant>

#include "core/text/line_reader.h"
#include "nonogram/formats/draft.h"
#include "puzzlesmith/nonogram/image.h"

namespace puzzlesmith::nonogram::formats {

[[nodiscard]] bool looks_like_nonogram(std::string_view text);

/// See `is_unmistakable`.
[[nodiscard]] bool has_signature(std::string_view text);

struct Record {
  std::uint64_t line = 0;
  std::variant<Puzzle, InputError> content{};
};

enum class Form { image, xml, one_line, non, tournament, olsak, sized, art };

/// Tells a text's format from its start, and cuts it into puzzles.
class Reader {
 public:
  /// The lines must outlive it. The tracing is for an image.
  Reader(LineReader& lines, Tracing tracing);

  /// Nothing at the end. Throws InputError if the rest cannot be read.
  [[nodiscard]] std::optional<Record> next();

  [[nodiscard]] bool reads_image() const { return form_ == Form::image; }
  /// Whether `next` would have to wait for a slow writer.
  [[nodiscard]] bool is_idle() const { return ready_.empty() && lines_.is_idle(); }

 private:
  void read_whole();
  [[nodiscard]] std::vector<TextLine> take_puzzle();
  [[nodiscard]] Puzzle read(TextLines lines) const;

  LineReader& lines_;
  Tracing tracing_;
  Form form_;
  std::deque<Record> ready_;
};

}  // namespace puzzlesmith::nonogram::formats
