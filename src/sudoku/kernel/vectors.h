#pragma once

// The one layer that knows the instruction set. The engines above it are plain logic on the
// compiler's vector types, written once for every width.

#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <cstring>

#include "core/isa/target.h"

#define PUZZLESMITH_UNROLL _Pragma("GCC unroll 16")

namespace puzzlesmith::sudoku::PUZZLESMITH_TARGET {

inline constexpr int vector_bytes = PUZZLESMITH_VECTOR_BYTES;
inline constexpr int lane_count = 8 * vector_bytes;
#if defined(PUZZLESMITH_AVX512)
inline constexpr bool has_gates = true;
#else
inline constexpr bool has_gates = false;
#endif

/// One bit for each lane.
using Lanes = std::uint64_t __attribute__((vector_size(PUZZLESMITH_VECTOR_BYTES)));
using LaneBytes = std::uint8_t __attribute__((vector_size(PUZZLESMITH_VECTOR_BYTES)));

using Bytes32 = std::uint8_t __attribute__((vector_size(32)));
using Shorts16 = std::int16_t __attribute__((vector_size(32)));
using Words4 = std::uint64_t __attribute__((vector_size(32)));

template <class Vector>
PUZZLESMITH_INLINE Vector load(const void* from) {
  Vector vector;
  std::memcpy(&vector, from, sizeof vector);
  return vector;
}

template <class Vector>
PUZZLESMITH_INLINE void store(void* to, Vector vector) {
  std::memcpy(to, &vector, sizeof vector);
}

template <class To, class From>
PUZZLESMITH_INLINE To as(From vector) {
  return reinterpret_cast<To>(vector);
}

/// Stops the compiler from mixing the work before with the work after, which spills registers.
PUZZLESMITH_INLINE void keep_order() {
  asm volatile("" ::: "memory");
}

// A gate is any function of three bits. AVX-512 does one in a single instruction, given its truth
// table, which is the function's value on three bytes that hold the eight possible inputs.
#if defined(PUZZLESMITH_AVX512)
template <int Table, class Vector>
PUZZLESMITH_INLINE Vector ternary(Vector a, Vector b, Vector c) {
  if constexpr (sizeof(Vector) == 64) {
    return as<Vector>(
        _mm512_ternarylogic_epi64(as<__m512i>(a), as<__m512i>(b), as<__m512i>(c), Table));
  } else {
    return as<Vector>(
        _mm256_ternarylogic_epi64(as<__m256i>(a), as<__m256i>(b), as<__m256i>(c), Table));
  }
}
#define PUZZLESMITH_GATE(name, expression)                       \
  constexpr int name##_table(int a, int b, int c) {              \
    return (expression)&0xFF;                                    \
  }                                                              \
  template <class Vector>                                        \
  PUZZLESMITH_INLINE Vector name(Vector a, Vector b, Vector c) { \
    return ternary<name##_table(0xF0, 0xCC, 0xAA)>(a, b, c);     \
  }
#else
#define PUZZLESMITH_GATE(name, expression)                       \
  template <class Vector>                                        \
  PUZZLESMITH_INLINE Vector name(Vector a, Vector b, Vector c) { \
    return expression;                                           \
  }
#endif

PUZZLESMITH_GATE(all3, (a & b & c))
PUZZLESMITH_GATE(any3, (a | b | c))
PUZZLESMITH_GATE(odd3, (a ^ b ^ c))
PUZZLESMITH_GATE(two_of3, ((a & b) | (c & (a ^ b))))
PUZZLESMITH_GATE(only_first, (a & ~(b | c)))
PUZZLESMITH_GATE(both_unless, (a & b & ~c))
PUZZLESMITH_GATE(or_both, (a | (b & c)))
PUZZLESMITH_GATE(or_unless, (a | (b & ~c)))
PUZZLESMITH_GATE(and_either, (a & (b | c)))
PUZZLESMITH_GATE(choose, (c ^ (a & (b ^ c))))

PUZZLESMITH_INLINE bool any_bit(Shorts16 vector) {
#if defined(PUZZLESMITH_X86_VECTORS)
  return _mm256_testz_si256(as<__m256i>(vector), as<__m256i>(vector)) == 0;
#else
  const auto words = as<Words4>(vector);
  return (words[0] | words[1] | words[2] | words[3]) != 0;
#endif
}

PUZZLESMITH_INLINE Shorts16 all_ones_if(bool condition) {
  return as<Shorts16>(Words4{} - static_cast<std::uint64_t>(condition));
}

/// The first element that is not zero. There must be one, and none may be negative.
PUZZLESMITH_INLINE int first_element(Shorts16 vector) {
#if defined(PUZZLESMITH_X86_VECTORS)
  return std::countr_zero(static_cast<unsigned>(_mm256_movemask_epi8(as<__m256i>(vector > 0)))) / 2;
#else
  int element = 0;
  while (vector[element] == 0) {
    ++element;
  }
  return element;
#endif
}

/// All ones in each element that is zero. No element may be negative.
PUZZLESMITH_INLINE Shorts16 where_zero(Shorts16 vector) {
#if defined(PUZZLESMITH_X86_VECTORS)
  return vector == 0;
#else
  // Compilers split a wide subtraction and shift into narrower vectors, but not a comparison.
  return (vector - 1) >> 15;
#endif
}

/// Turns each group of four elements, a b c a, into b c a b.
PUZZLESMITH_INLINE Shorts16 rotate_in_fours(Shorts16 vector) {
#if defined(PUZZLESMITH_X86_VECTORS)
  return __builtin_shufflevector(vector, vector, 1, 2, 0, 1, 5, 6, 4, 5, 9, 10, 8, 9, 13, 14, 12,
                                 13);
#else
  const auto words = as<Words4>(vector);
  return as<Shorts16>((words >> 16) | (words >> 16 << 48));
#endif
}

/// Turns the four groups of four elements, A B C A, into B C A B.
PUZZLESMITH_INLINE Shorts16 rotate_fours(Shorts16 vector) {
  const auto words = as<Words4>(vector);
  return as<Shorts16>(__builtin_shufflevector(words, words, 1, 2, 0, 1));
}

/// Looks up each index, which is below 16, in a table of 16 bytes.
PUZZLESMITH_INLINE Bytes32 look_up(const std::uint8_t* table, Bytes32 indexes) {
#if defined(PUZZLESMITH_X86_VECTORS)
  const __m256i twice = _mm256_broadcastsi128_si256(load<__m128i>(table));
  return as<Bytes32>(_mm256_shuffle_epi8(twice, as<__m256i>(indexes)));
#else
  std::array<std::uint8_t, 32> found{};
  for (int i = 0; i < 32; ++i) {
    found[i] = table[indexes[i]];
  }
  return load<Bytes32>(found.data());
#endif
}

/// Looks up each index, which is below 16, in its own half of the table.
PUZZLESMITH_INLINE Bytes32 look_up_in_halves(Bytes32 table, Bytes32 indexes) {
#if defined(PUZZLESMITH_X86_VECTORS)
  return as<Bytes32>(_mm256_shuffle_epi8(as<__m256i>(table), as<__m256i>(indexes)));
#else
  std::array<std::uint8_t, 32> found{};
  for (int i = 0; i < 32; ++i) {
    found[i] = table[(i & 16) + indexes[i]];
  }
  return load<Bytes32>(found.data());
#endif
}

}  // namespace puzzlesmith::sudoku::PUZZLESMITH_TARGET
