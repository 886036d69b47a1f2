#pragma once

// Sets of small numbers. They avoid std::popcount, which is a call in portable x86 code.

#include <algorithm>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

namespace puzzlesmith::sudoku::logic {

/// Digits, from 0, or places in a house.
using Mask = std::uint64_t;

constexpr Mask bit(int place) {
  return Mask{1} << place;
}
constexpr int lowest(Mask mask) {
  return std::countr_zero(mask);
}
constexpr Mask without_lowest(Mask mask) {
  return mask & (mask - 1);
}
constexpr bool has_several(Mask mask) {
  return without_lowest(mask) != 0;
}
constexpr bool is_one(Mask mask) {
  return (mask ^ (mask - 1)) > mask - 1;
}
constexpr bool is_two(Mask mask) {
  return is_one(without_lowest(mask));
}
constexpr int size_of(Mask mask) {
  mask -= mask >> 1 & 0x5555555555555555;
  mask = (mask & 0x3333333333333333) + (mask >> 2 & 0x3333333333333333);
  return static_cast<int>(((mask + (mask >> 4)) & 0x0F0F0F0F0F0F0F0F) * 0x0101010101010101 >> 56);
}

/// A mask's members, lowest first, for a range-for.
struct Each {
  Mask left;

  [[nodiscard]] constexpr Each begin() const { return *this; }
  [[nodiscard]] static constexpr Each end() { return {0}; }
  constexpr int operator*() const { return lowest(left); }
  constexpr void operator++() { left = without_lowest(left); }
  friend bool operator==(Each, Each) = default;
};

inline void sort_without_repeats(std::vector<int>& numbers) {
  std::sort(numbers.begin(), numbers.end());
  numbers.erase(std::unique(numbers.begin(), numbers.end()), numbers.end());
}

/// A set too large for a mask.
using Row = std::span<Mask>;
using ConstRow = std::span<const Mask>;

inline bool has(ConstRow row, int member) {
  return (row[member >> 6] >> (member & 63) & 1) != 0;
}
inline void add(Row row, int member) {
  row[member >> 6] |= bit(member & 63);
}

template <class Action>
void for_each_in_both(ConstRow a, ConstRow b, Action action) {
  for (int word = 0; word < std::ssize(a); ++word) {
    for (const int place : Each{a[word] & b[word]}) {
      action(word * 64 + place);
    }
  }
}

/// Sets of one size, kept end to end.
class Rows {
 public:
  Rows() = default;
  Rows(int rows, int members) : words_((members + 63) / 64), masks_(rows * words_) {}

  [[nodiscard]] Row operator[](int row) { return {masks_.data() + row * words_, words_}; }
  [[nodiscard]] ConstRow operator[](int row) const {
    return {masks_.data() + row * words_, words_};
  }

 private:
  std::size_t words_ = 0;
  std::vector<Mask> masks_;
};

}  // namespace puzzlesmith::sudoku::logic
