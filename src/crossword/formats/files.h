#pragma once

// Files of any format, told apart by their content.

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>

#include "crossword/formats/text/reader.h"

namespace puzzlesmith::crossword {

enum class FileKind { puz, zip, ipuz, jpz, text };

[[nodiscard]] FileKind kind_of_file(std::string_view bytes);

/// From the start of a file.
[[nodiscard]] bool looks_like_crossword(std::string_view bytes);

/// What follows the grid of a puzzle on one line.
[[nodiscard]] std::string line_tags(const Puzzle& puzzle);

class FileReader {
 public:
  /// UTF-16 must have been decoded.
  explicit FileReader(std::string_view bytes);

  /// Nothing at the end. Throws InputError for a bad puzzle, and can then go on to the next.
  [[nodiscard]] std::optional<Puzzle> next();
  /// Where the last one started.
  [[nodiscard]] std::uint64_t line() const { return line_; }

 private:
  FileKind kind_;
  std::shared_ptr<const std::string> bytes_;
  TextReader text_;
  bool is_done_ = false;
  std::uint64_t line_ = 0;
};

}  // namespace puzzlesmith::crossword
