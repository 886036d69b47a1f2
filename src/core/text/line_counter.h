#pragma once

#include <algorithm>
#include <cstdint>
#include <string_view>

namespace puzzlesmith {

/// Turns offsets into a document, which must not go backwards, into line numbers.
class LineCounter {
 public:
  /// The text must not be empty, and must outlive the counter.
  explicit LineCounter(std::string_view text, std::uint64_t first_line = 1)
      : text_(text), line_(first_line) {}

  std::uint64_t line_at(std::size_t offset) {
    offset = std::clamp(offset, counted_, text_.size() - 1);
    line_ += std::ranges::count(text_.substr(counted_, offset - counted_), '\n');
    counted_ = offset;
    return line_;
  }

 private:
  std::string_view text_;
  std::size_t counted_ = 0;
  std::uint64_t line_;
};

}  // namespace puzzlesmith
