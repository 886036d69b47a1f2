#pragma once

// Transposes square bit matrices in place. Each stage trades one bit of a vector's index for one
// bit of the position within the vector, and three stages are done for each trip through memory.

#include <utility>

#include "sudoku/kernel/lanes/planes.h"

namespace puzzlesmith::sudoku::PUZZLESMITH_TARGET::lanes {

/// Interleaves the low or high eight bytes of each 16. Four of these transpose 16x16 bytes.
template <int High, int... Byte>
PUZZLESMITH_INLINE Lanes interleave(Lanes a, Lanes b, std::integer_sequence<int, Byte...> /*all*/) {
  return as<Lanes>(__builtin_shufflevector(
      as<LaneBytes>(a), as<LaneBytes>(b),
      (Byte / 16 * 16 + High * 8 + Byte % 16 / 2 + Byte % 2 * vector_bytes)...));
}

/// Takes every other run of `Run` words from each vector, in turn.
template <int High, int Run, int... Word>
PUZZLESMITH_INLINE Lanes alternate(Lanes a, Lanes b, std::integer_sequence<int, Word...> /*all*/) {
  return __builtin_shufflevector(
      a, b, ((Word & ~Run) + High * Run + (Word / Run) % 2 * (vector_bytes / 8))...);
}

template <int Stage>
PUZZLESMITH_INLINE void exchange(Lanes& low, Lanes& high) {
  const Lanes a = low;
  const Lanes b = high;
  if constexpr (Stage < 3) {
    constexpr int shift = 1 << Stage;
    constexpr std::uint64_t stays = ~std::uint64_t{0} / ((1U << shift) + 1);
    if constexpr (has_gates) {
      low = choose(Lanes{} + stays, a, b << shift);
      high = choose(Lanes{} + stays, a >> shift, b);
    } else {
      const Lanes difference = ((a >> shift) ^ b) & stays;
      low = a ^ (difference << shift);
      high = b ^ difference;
    }
  } else if constexpr (Stage < 7) {
    low = interleave<0>(a, b, std::make_integer_sequence<int, vector_bytes>{});
    high = interleave<1>(a, b, std::make_integer_sequence<int, vector_bytes>{});
  } else {
    constexpr int run = 1 << (Stage - 6);
    low = alternate<0, run>(a, b, std::make_integer_sequence<int, vector_bytes / 8>{});
    high = alternate<1, run>(a, b, std::make_integer_sequence<int, vector_bytes / 8>{});
  }
}

template <int First, int Step, std::size_t Size>
PUZZLESMITH_INLINE void exchange_down_from(std::array<Lanes, Size>& group) {
  constexpr int distance = 1 << Step;
  PUZZLESMITH_UNROLL
  for (std::size_t i = 0; i < Size; ++i) {
    if ((i & distance) == 0) exchange<First + Step>(group[i], group[i + distance]);
  }
  if constexpr (Step > 0) exchange_down_from<First, Step - 1>(group);
}

template <int First, int Count>
PUZZLESMITH_INLINE void run_stages(Planes& block) {
  constexpr int stride = 1 << First;
  constexpr int size = 1 << Count;
  for (int start = 0; start < node_bits; start += stride * size) {
    for (int base = start; base < start + stride; ++base) {
      std::array<Lanes, size> group;
      PUZZLESMITH_UNROLL
      for (int i = 0; i < size; ++i) {
        group[i] = block[base + i * stride];
      }
      exchange_down_from<First, Count - 1>(group);
      PUZZLESMITH_UNROLL
      for (int i = 0; i < size; ++i) {
        block[base + i * stride] = group[i];
      }
    }
  }
}

[[gnu::noinline]] inline void transpose(Planes& block) {
  constexpr int stages = std::countr_zero(unsigned{lane_count});
  run_stages<6, stages - 6>(block);
  run_stages<3, 3>(block);
  run_stages<0, 3>(block);
}

}  // namespace puzzlesmith::sudoku::PUZZLESMITH_TARGET::lanes
