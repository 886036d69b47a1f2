#pragma once

// Eight sets of digits side by side, in the vectors that every 64-bit CPU has.

#include <cstdint>
#include <cstring>

#ifdef __SSE2__
#include <emmintrin.h>
#endif

#include "variant/puzzle.h"

namespace puzzlesmith::variant {

inline constexpr int lane_count = 8;
using Lanes = Digits __attribute__((vector_size(16)));

[[nodiscard]] inline Lanes load_lanes(const Digits* from) {
  Lanes lanes;
  std::memcpy(&lanes, from, sizeof lanes);
  return lanes;
}

inline void store_lanes(Digits* to, Lanes lanes) {
  std::memcpy(to, &lanes, sizeof lanes);
}

[[nodiscard]] inline Lanes in_every_lane(Digits digits) {
  return Lanes{} + digits;
}

/// Each of these tests fills the lanes that pass with ones, and the rest with zeros.
[[nodiscard]] inline Lanes where_equal(Lanes one, Lanes other) {
  return reinterpret_cast<Lanes>(one == other);
}

[[nodiscard]] inline Lanes where_empty(Lanes lanes) {
  return where_equal(lanes, Lanes{});
}

[[nodiscard]] inline Lanes where_at_most_one(Lanes lanes) {
  return where_empty(lanes & (lanes - 1));
}

[[nodiscard]] inline Digits union_of_lanes(Lanes lanes) {
  lanes |= __builtin_shufflevector(lanes, lanes, 4, 5, 6, 7, 0, 1, 2, 3);
  lanes |= __builtin_shufflevector(lanes, lanes, 2, 3, 0, 1, 6, 7, 4, 5);
  lanes |= __builtin_shufflevector(lanes, lanes, 1, 0, 2, 3, 4, 5, 6, 7);
  return lanes[0];
}

/// A bit for each lane of two tests.
[[nodiscard]] inline unsigned bits_of_tests(Lanes low, Lanes high) {
#ifdef __SSE2__
  return _mm_movemask_epi8(
      _mm_packs_epi16(reinterpret_cast<__m128i>(low), reinterpret_cast<__m128i>(high)));
#else
  const Lanes bits{1, 2, 4, 8, 16, 32, 64, 128};
  return union_of_lanes((low & bits) | (high & bits) << 8);
#endif
}

/// A small number for each digit.
using PlaceCounts = std::int8_t __attribute__((vector_size(16)));

/// The digits that pass a test of their counts.
[[nodiscard]] inline unsigned digits_where(PlaceCounts test) {
#ifdef __SSE2__
  return _mm_movemask_epi8(reinterpret_cast<__m128i>(test));
#else
  unsigned digits = 0;
  for (int lane = 0; lane < max_size; ++lane) {
    digits |= (test[lane] & 1U) << lane;
  }
  return digits;
#endif
}

}  // namespace puzzlesmith::variant
