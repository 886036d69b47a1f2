#pragma once

// Words of 64, 128 and 256 bits that behave alike. In memory each is a row of 64-bit limbs, the
// lowest first.

#include <cstdint>
#include <type_traits>

namespace puzzlesmith::nonogram::engine {

using Limb = std::uint64_t;
using Bits128 = __uint128_t;

struct Bits256 {
  Bits128 low;
  Bits128 high;

  friend Bits256 operator&(Bits256 a, Bits256 b) { return {a.low & b.low, a.high & b.high}; }
  friend Bits256 operator|(Bits256 a, Bits256 b) { return {a.low | b.low, a.high | b.high}; }
  friend Bits256 operator^(Bits256 a, Bits256 b) { return {a.low ^ b.low, a.high ^ b.high}; }
  friend bool operator==(const Bits256&, const Bits256&) = default;

  friend Bits256 operator+(Bits256 a, Bits256 b) {
    const Bits128 sum = a.low + b.low;
    return {sum, a.high + b.high + (sum < a.low ? 1 : 0)};
  }

  // The bits that cross over take two shifts, since one of 128 would be undefined.
  friend Bits256 operator<<(Bits256 a, int by) {
    if (by >= 128) return {0, a.low << (by - 128)};
    return {a.low << by, a.high << by | a.low >> 1 >> (127 - by)};
  }

  friend Bits256 operator>>(Bits256 a, int by) {
    if (by >= 128) return {a.high >> (by - 128), 0};
    return {a.low >> by | a.high << 1 << (127 - by), a.high >> by};
  }
};

template <class Word>
inline constexpr int limbs_in = sizeof(Word) / 8;

template <class Word>
[[nodiscard]] Word bit(int place) {
  return Word{1} << place;
}

template <class Word>
[[nodiscard]] bool any(Word word) {
  return word != Word{};
}

template <class Word>
[[nodiscard]] Word load(const Limb* limbs) {
  if constexpr (std::is_same_v<Word, Bits256>) {
    return {load<Bits128>(limbs), load<Bits128>(limbs + 2)};
  } else if constexpr (std::is_same_v<Word, Bits128>) {
    return Bits128{limbs[1]} << 64 | limbs[0];
  } else {
    return limbs[0];
  }
}

template <class Word>
void store(Word word, Limb* limbs) {
  if constexpr (std::is_same_v<Word, Bits256>) {
    store(word.low, limbs);
    store(word.high, limbs + 2);
  } else {
    limbs[0] = static_cast<Limb>(word);
    if constexpr (std::is_same_v<Word, Bits128>) limbs[1] = static_cast<Limb>(word >> 64);
  }
}

/// A line of so many cells needs a bit for each of their edges.
[[nodiscard]] constexpr int limbs_for(int cells) {
  if (cells < 64) return 1;
  return cells < 128 ? 2 : 4;
}

/// Calls the function with a zero of the word that has so many limbs.
template <class Function>
auto with_word_of(int limbs, const Function& function) {
  if (limbs == 1) return function(Limb{});
  return limbs == 2 ? function(Bits128{}) : function(Bits256{});
}

}  // namespace puzzlesmith::nonogram::engine
