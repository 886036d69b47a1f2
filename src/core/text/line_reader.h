#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

#include "core/text/decoder.h"
#include "puzzlesmith/input_error.h"

namespace puzzlesmith {

/// The most that is ever held of one line, or of a document that must be read whole.
inline constexpr std::size_t largest_text = std::size_t{16} << 20;

[[nodiscard]] InputError binary_file_error();

/// Splits text in any encoding into lines, which end in LF, CRLF or CR.
class LineReader {
 public:
  explicit LineReader(ByteSource source) : decoder_(std::move(source)) {}

  /// Valid until the next call. Throws InputError for a line longer than `largest_text`.
  [[nodiscard]] std::optional<std::string_view> next();
  /// Undoes the last `next`, which gave this text.
  void put_back(std::string_view text);
  /// The number of the last line taken, from 1.
  [[nodiscard]] std::uint64_t line() const { return line_; }
  /// Whether the next line has yet to be written.
  [[nodiscard]] bool is_idle() const;

  /// All that is left, with its line ends as they are, so that a binary file comes through whole.
  /// Throws InputError past `largest_text`.
  [[nodiscard]] std::string rest();

  /// The start of the text, for telling its genre. Takes nothing.
  [[nodiscard]] std::string_view peek();
  /// Waits until `peek` has more to show. False at the end, or when it shows plenty.
  [[nodiscard]] bool peek_further();

  /// What has been read but not taken, for a caller that splits lines faster itself.
  [[nodiscard]] std::string_view buffered() const {
    return {buffer_.data() + begin_, end_ - begin_};
  }
  /// Takes whole lines from `buffered`. The last must end in LF.
  void take(std::size_t bytes, std::uint64_t lines);

 private:
  bool read_more();

  Decoder decoder_;
  std::vector<char> buffer_;
  std::size_t begin_ = 0;
  std::size_t end_ = 0;
  bool ended_ = false;
  /// The last line ended in a CR whose LF, if it has one, had not been read.
  bool after_cr_ = false;
  std::uint64_t line_ = 0;
};

}  // namespace puzzlesmith
