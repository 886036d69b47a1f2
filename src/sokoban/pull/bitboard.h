#pragma once

// Sets of cells, as `Packing` lays them out. A word is one board's, or a vector of many boards'.
// All of this is inlined, so that units for different instruction sets share no code.

#include <array>
#include <cstdint>

#include "core/isa/target.h"

// NOLINTNEXTLINE(bugprone-macro-parentheses): it declares the name.
#define PUZZLESMITH_EACH_WORD(k) _Pragma("GCC unroll 4") for (int k = 0; (k) < K; ++(k))

namespace puzzlesmith::sokoban::pull {

template <class Word, int K>
using Bitboard = std::array<Word, K>;

/// In the order of LURD, so that a heading's opposite is two further on.
enum Heading { leftward, upward, rightward, downward };

constexpr Heading opposite(Heading heading) {
  return static_cast<Heading>(heading ^ 2);
}

/// The result may stray off the floor.
template <class Word, std::size_t Size, int K = Size>
PUZZLESMITH_INLINE Bitboard<Word, K> stepped(const std::array<Word, Size>& cells, Heading heading,
                                             int stride) {
  Bitboard<Word, K> result;
  PUZZLESMITH_EACH_WORD(k) {
    if (heading == leftward) {
      result[k] = cells[k] >> 1;
    } else if (heading == rightward) {
      result[k] = cells[k] + cells[k];
    } else if (heading == upward) {
      result[k] = k + 1 < K ? cells[(k + 1) % K] : cells[0] >> stride;
    } else {
      result[k] = k > 0 ? cells[(k + K - 1) % K] : cells[K - 1] << stride;
    }
  }
  return result;
}

/// One round of a flood fill, which gives the cells that it adds. A sum's carry takes it as far
/// to the right as it can go.
template <class Word, std::size_t Size, int K = Size>
PUZZLESMITH_INLINE Word spread(std::array<Word, Size>& region, const std::array<Word, Size>& free,
                               int stride) {
  Word added{};
  PUZZLESMITH_EACH_WORD(k) {
    const Word below = k + 1 < K ? region[(k + 1) % K] : region[0] >> stride;
    const Word above = k > 0 ? region[(k + K - 1) % K] : region[K - 1] << stride;
    const Word grown = (region[k] | region[k] >> 1 | below | above) & free[k];
    const Word filled = grown | (free[k] & ~(free[k] + grown));
    added |= filled ^ region[k];
    region[k] = filled;
  }
  return added;
}

}  // namespace puzzlesmith::sokoban::pull
