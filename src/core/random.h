#pragma once

#include <bit>
#include <cstddef>
#include <cstdint>
#include <iterator>
#include <utility>

namespace puzzlesmith {

/// Random numbers that are the same on every platform, as the standard distributions' are not.
/// The engine is Blackman and Vigna's xoshiro256**, which is cheap enough to seed for each puzzle.
class Random {
 public:
  /// Each stream of a seed is independent, so that work can be shared out in any order.
  explicit Random(std::uint64_t seed, std::uint64_t stream = 0)
      : a_(mix(seed)), b_(mix(a_ ^ mix(stream))), c_(mix(a_ + b_)), d_(mix(c_)) {}

  /// From 0 up to but without `bound`. The bias, below bound / 2^64, is too small to matter.
  [[nodiscard]] std::uint64_t below(std::uint64_t bound) {
    return static_cast<std::uint64_t>(static_cast<__uint128_t>(next()) * bound >> 64);
  }

  template <class Values>
  void shuffle(Values&& values) {
    for (std::size_t left = std::size(values); left > 1; --left) {
      std::swap(values[left - 1], values[below(left)]);
    }
  }

 private:
  /// A step of SplitMix64. It is one to one, so no two streams start alike, and it moves zero.
  static std::uint64_t mix(std::uint64_t word) {
    word += 0x9E3779B97F4A7C15;
    word = (word ^ (word >> 30)) * 0xBF58476D1CE4E5B9;
    word = (word ^ (word >> 27)) * 0x94D049BB133111EB;
    return word ^ (word >> 31);
  }

  std::uint64_t next() {
    const std::uint64_t result = std::rotl(b_ * 5, 7) * 9;
    const std::uint64_t shifted = b_ << 17;
    c_ ^= a_;
    d_ ^= b_;
    b_ ^= c_;
    a_ ^= d_;
    c_ ^= shifted;
    d_ = std::rotl(d_, 45);
    return result;
  }

  std::uint64_t a_;
  std::uint64_t b_;
  std::uint64_t c_;
  std::uint64_t d_;
};

}  // namespace puzzlesmith
