#pragma once

#include <cstddef>
#include <functional>
#include <span>
#include <string>
#include <string_view>

namespace puzzlesmith {

struct ByteSource {
  /// Fills some of the buffer and returns how much. 0 means the end.
  std::function<std::size_t(std::span<char>)> read;
  /// Whether `read` would have to wait for a slow writer, such as a person typing.
  std::function<bool()> is_idle = [] { return false; };
};

/// The text must outlive the source.
[[nodiscard]] ByteSource source_of(std::string_view text);

/// Turns UTF-16 and UTF-32 into UTF-8. Other bytes pass unchanged, so Latin-1 titles do no harm.
class Decoder {
 public:
  explicit Decoder(ByteSource source) : source_(std::move(source)) {}

  /// Like ByteSource::read.
  std::size_t read(std::span<char> buffer);
  [[nodiscard]] bool is_idle() const { return decoded_.empty() && source_.is_idle(); }

 private:
  bool read_more();
  void detect();
  void decode();
  [[nodiscard]] char32_t unit_at(std::size_t offset) const;

  ByteSource source_;
  /// In bytes, or 0 before the first read.
  std::size_t unit_size_ = 0;
  bool big_endian_ = false;
  bool ended_ = false;
  std::string raw_;
  std::string decoded_;
};

}  // namespace puzzlesmith
