#include "core/text/decoder.h"

#include <algorithm>
#include <array>

#include "core/text/characters.h"

namespace puzzlesmith {
namespace {

constexpr std::size_t signature_size = 4;

bool is_surrogate(char32_t unit, char32_t first) {
  return unit >= first && unit < first + 0x400;
}

}  // namespace

ByteSource source_of(std::string_view text) {
  return {.read = [text](std::span<char> buffer) mutable {
    const std::size_t size = text.copy(buffer.data(), buffer.size());
    text.remove_prefix(size);
    return size;
  }};
}

std::size_t Decoder::read(std::span<char> buffer) {
  if (unit_size_ == 0) detect();
  if (decoded_.empty() && unit_size_ == 1) return ended_ ? 0 : source_.read(buffer);
  while (decoded_.empty() && !ended_) {
    read_more();
    decode();
  }
  const std::size_t size = decoded_.copy(buffer.data(), buffer.size());
  decoded_.erase(0, size);
  return size;
}

bool Decoder::read_more() {
  std::array<char, 16384> chunk;
  const std::size_t size = source_.read(chunk);
  raw_.append(chunk.data(), size);
  ended_ = size == 0;
  return !ended_;
}

void Decoder::detect() {
  using namespace std::string_view_literals;
  while (raw_.size() < signature_size && read_more()) {
  }
  // Without a byte order mark, the zero bytes beside two ASCII characters give UTF-16 away.
  std::string zeros = raw_.substr(0, signature_size);
  std::ranges::transform(zeros, zeros.begin(), [](char byte) { return byte == 0 ? '0' : 'x'; });
  big_endian_ =
      raw_.starts_with("\0\0\xFE\xFF"sv) || raw_.starts_with("\xFE\xFF") || zeros == "0x0x";
  // A .puz crossword starts with a checksum, which may look like a mark, and then "ACROSS".
  const bool is_puz = raw_.size() >= signature_size && raw_.compare(2, 2, "AC") == 0;
  if (raw_.starts_with("\xFF\xFE\0\0"sv) || raw_.starts_with("\0\0\xFE\xFF"sv)) {
    unit_size_ = 4;
  } else if (!is_puz && (big_endian_ || raw_.starts_with("\xFF\xFE") || zeros == "x0x0")) {
    unit_size_ = 2;
  } else {
    unit_size_ = 1;
    decoded_.swap(raw_);
    return;
  }
  decode();
}

char32_t Decoder::unit_at(std::size_t offset) const {
  char32_t unit = 0;
  for (std::size_t byte = 0; byte < unit_size_; ++byte) {
    const std::size_t index = offset + (big_endian_ ? byte : unit_size_ - 1 - byte);
    unit = unit << 8 | static_cast<unsigned char>(raw_[index]);
  }
  return unit;
}

void Decoder::decode() {
  std::size_t used = 0;
  for (; used + unit_size_ <= raw_.size(); used += unit_size_) {
    char32_t code = unit_at(used);
    if (unit_size_ == 2 && is_surrogate(code, 0xD800)) {
      if (used + 4 > raw_.size()) break;
      if (is_surrogate(unit_at(used + 2), 0xDC00)) {
        used += 2;
        code = 0x10000 + (code - 0xD800) * 0x400 + (unit_at(used) - 0xDC00);
      }
    }
    append_utf8(decoded_, code);
  }
  raw_.erase(0, used);
  if (ended_ && !raw_.empty()) {
    append_utf8(decoded_, replacement_character);
    raw_.clear();
  }
}

}  // namespace puzzlesmith
