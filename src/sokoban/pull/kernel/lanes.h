#pragma once

// The one layer that knows the instruction set. A lane holds one word of one board.

#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <cstring>

#include "core/isa/target.h"

namespace puzzlesmith::sokoban::pull::PUZZLESMITH_TARGET {

using Lanes = std::uint64_t __attribute__((vector_size(PUZZLESMITH_VECTOR_BYTES)));
inline constexpr std::size_t lane_count = PUZZLESMITH_VECTOR_BYTES / 8;

PUZZLESMITH_INLINE Lanes load(const std::uint64_t* from) {
  Lanes lanes;
  std::memcpy(&lanes, from, sizeof lanes);
  return lanes;
}

PUZZLESMITH_INLINE void store(std::uint64_t* to, Lanes lanes) {
  std::memcpy(to, &lanes, sizeof lanes);
}

/// A bit for each lane that is not zero.
PUZZLESMITH_INLINE unsigned occupied(Lanes lanes) {
#if defined(PUZZLESMITH_AVX512)
  return _mm512_test_epi64_mask(reinterpret_cast<__m512i>(lanes), reinterpret_cast<__m512i>(lanes));
#elif defined(PUZZLESMITH_AVX2)
  return _mm256_movemask_pd(reinterpret_cast<__m256d>(lanes == 0)) ^ 15;
#else
  unsigned chosen = 0;
  for (std::size_t lane = 0; lane < lane_count; ++lane) {
    chosen |= static_cast<unsigned>(lanes[lane] != 0) << lane;
  }
  return chosen;
#endif
}

PUZZLESMITH_INLINE std::size_t count_of(unsigned chosen) {
#if defined(PUZZLESMITH_X86_VECTORS)
  return __builtin_popcount(chosen);
#else
  std::size_t count = 0;
  for (std::size_t lane = 0; lane < lane_count; ++lane) {
    count += chosen >> lane & 1;
  }
  return count;
#endif
}

#if defined(PUZZLESMITH_AVX2)
/// For each choice of lanes, the halves of those lanes in order.
alignas(32) inline constexpr auto gatherings = [] {
  std::array<std::array<std::uint64_t, 4>, 16> table{};
  for (std::size_t chosen = 0; chosen < table.size(); ++chosen) {
    for (std::uint64_t lane = 0, to = 0; lane < 4; ++lane) {
      if ((chosen >> lane & 1) != 0) table[chosen][to++] = 2 * lane | (2 * lane + 1) << 32;
    }
  }
  return table;
}();
#endif

/// Stores the chosen lanes side by side. It may write a whole vector.
PUZZLESMITH_INLINE void store_chosen(std::uint64_t* to, Lanes lanes, unsigned chosen) {
#if defined(PUZZLESMITH_AVX512)
  store(to, reinterpret_cast<Lanes>(
                _mm512_maskz_compress_epi64(chosen, reinterpret_cast<__m512i>(lanes))));
#elif defined(PUZZLESMITH_AVX2)
  const auto order = reinterpret_cast<__m256i>(load(gatherings[chosen].data()));
  store(to, reinterpret_cast<Lanes>(
                _mm256_permutevar8x32_epi32(reinterpret_cast<__m256i>(lanes), order)));
#else
  for (std::size_t lane = 0; lane < lane_count; ++lane) {
    *to = lanes[lane];
    to += chosen >> lane & 1;
  }
#endif
}

}  // namespace puzzlesmith::sokoban::pull::PUZZLESMITH_TARGET
