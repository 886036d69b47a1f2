#pragma once

#include <bit>
#include <cstdint>
#include <cstring>
#include <string_view>

namespace puzzlesmith::cli {

/// Tells texts apart that differ by accident, however each is cut into pieces.
class Digest {
 public:
  void add(std::string_view text) {
    std::size_t at = 0;
    for (; at < text.size() && size_ % 8 != 0; ++at) {
      add_byte(text[at]);
    }
    for (; std::endian::native == std::endian::little && at + 8 <= text.size(); at += 8) {
      std::uint64_t word = 0;
      std::memcpy(&word, &text[at], 8);
      state_ = mixed(state_, word);
      size_ += 8;
    }
    for (; at < text.size(); ++at) {
      add_byte(text[at]);
    }
  }

  [[nodiscard]] std::uint64_t value() const { return mixed(mixed(state_, rest_), size_); }
  [[nodiscard]] std::uint64_t size() const { return size_; }

 private:
  static std::uint64_t mixed(std::uint64_t state, std::uint64_t word) {
    const std::uint64_t product = (state ^ word) * 0x9E3779B97F4A7C15;
    return product ^ (product >> 29);
  }

  void add_byte(char byte) {
    rest_ |= std::uint64_t{static_cast<unsigned char>(byte)} << (size_++ % 8 * 8);
    if (size_ % 8 != 0) return;
    state_ = mixed(state_, rest_);
    rest_ = 0;
  }

  std::uint64_t state_ = 1;
  std::uint64_t rest_ = 0;
  std::uint64_t size_ = 0;
};

}  // namespace puzzlesmith::cli
