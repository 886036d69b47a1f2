#pragma once

// Arithmetic on sets of digits. A set is widened to `unsigned` while it is worked on.

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>

#include "variant/puzzle.h"

namespace puzzlesmith::variant {

/// What is known of each half of a set. Portable code has no quick count of bits.
struct HalfSet {
  std::uint8_t count = 0;
  std::uint8_t low_sum = 0;
  std::uint8_t high_sum = 0;
  std::uint8_t reversed = 0;
};

inline constexpr auto half_sets = [] {
  std::array<HalfSet, 256> halves{};
  for (int half = 0; half < 256; ++half) {
    for (int bit = 0; bit < 8; ++bit) {
      if ((half >> bit & 1) == 0) continue;
      halves[half].count += 1;
      halves[half].low_sum += bit + 1;
      halves[half].high_sum += bit + 9;
      halves[half].reversed |= 128 >> bit;
    }
  }
  return halves;
}();

[[nodiscard]] constexpr int size_of_set(unsigned digits) {
  return half_sets[digits & 255].count + half_sets[digits >> 8 & 255].count;
}

[[nodiscard]] constexpr int sum_of_set(unsigned digits) {
  return half_sets[digits & 255].low_sum + half_sets[digits >> 8 & 255].high_sum;
}

/// 17 less each digit.
[[nodiscard]] constexpr unsigned mirrored(unsigned digits) {
  return (half_sets[digits & 255].reversed << 8) | half_sets[digits >> 8 & 255].reversed;
}

/// Each digit plus `step`, where that is a digit.
[[nodiscard]] constexpr unsigned shifted(unsigned digits, int step) {
  return (std::uint64_t{digits} << (16 + std::clamp(step, -16, 16))) >> 16 & 0xFFFF;
}

[[nodiscard]] constexpr bool has_several(unsigned digits) {
  return (digits & (digits - 1)) != 0;
}

/// The set itself if it has one digit, or else nothing.
[[nodiscard]] constexpr unsigned if_single(unsigned digits) {
  return digits & -static_cast<unsigned>(!has_several(digits));
}

[[nodiscard]] constexpr int lowest_digit(unsigned digits) {
  return std::countr_zero(digits) + 1;
}

[[nodiscard]] constexpr int highest_digit(unsigned digits) {
  return static_cast<int>(std::bit_width(digits));
}

[[nodiscard]] constexpr unsigned digits_up_to(int high) {
  return (1U << std::clamp(high, 0, max_size)) - 1;
}

[[nodiscard]] constexpr unsigned digits_between(int low, int high) {
  return digits_up_to(high) & ~digits_up_to(low - 1);
}

/// The digits above the lowest of a set.
[[nodiscard]] constexpr unsigned above_lowest(unsigned digits) {
  return (digits ^ -digits) & 0xFFFF;
}

/// The digits below the highest of a set.
[[nodiscard]] constexpr unsigned below_highest(unsigned digits) {
  return std::bit_floor(digits | 1) - 1;
}

/// The digits of a set, rising: `for (const int digit : EachDigit{digits})`.
struct EachDigit {
  unsigned left;

  [[nodiscard]] constexpr EachDigit begin() const { return *this; }
  [[nodiscard]] static constexpr EachDigit end() { return {0}; }
  constexpr int operator*() const { return lowest_digit(left); }
  constexpr void operator++() { left &= left - 1; }
  friend constexpr bool operator==(EachDigit, EachDigit) = default;
};

}  // namespace puzzlesmith::variant
