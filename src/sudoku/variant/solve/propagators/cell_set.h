#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <span>

#include "variant/puzzle.h"

namespace puzzlesmith::variant {

inline constexpr int max_cells = max_size * max_size;

struct CellSet {
  static constexpr int word_count = max_cells / 64;

  std::array<std::uint64_t, word_count> words{};

  [[nodiscard]] static CellSet of(std::span<const Cell> cells) {
    CellSet set;
    for (const Cell cell : cells) {
      set.add(cell);
    }
    return set;
  }

  void add(unsigned cell) { words[cell / 64] |= std::uint64_t{1} << (cell % 64); }
  void remove(unsigned cell) { words[cell / 64] &= ~(std::uint64_t{1} << (cell % 64)); }
  [[nodiscard]] bool has(unsigned cell) const { return (words[cell / 64] >> (cell % 64) & 1) != 0; }
  [[nodiscard]] bool empty() const { return (words[0] | words[1] | words[2] | words[3]) == 0; }

  [[nodiscard]] int size() const {
    std::uint64_t bytes = 0;
    for (std::uint64_t word : words) {
      word -= word >> 1 & 0x5555555555555555;
      word = (word & 0x3333333333333333) + (word >> 2 & 0x3333333333333333);
      bytes += (word + (word >> 4)) & 0x0F0F0F0F0F0F0F0F;
    }
    const std::uint64_t pairs = (bytes + (bytes >> 8)) & 0x00FF00FF00FF00FF;
    return static_cast<int>(pairs * 0x0001000100010001 >> 48);
  }

  template <class Visit>
  void for_each(Visit visit) const {
    for (int word = 0; word < word_count; ++word) {
      for (std::uint64_t left = words[word]; left != 0; left &= left - 1) {
        visit((word * 64) + std::countr_zero(left));
      }
    }
  }

  [[nodiscard]] Cells list() const {
    Cells cells;
    cells.reserve(size());
    for_each([&](Cell cell) { cells.push_back(cell); });
    return cells;
  }

  friend CellSet operator&(const CellSet& one, const CellSet& other) {
    const auto& [a, b, c, d] = one.words;
    return {{a & other.words[0], b & other.words[1], c & other.words[2], d & other.words[3]}};
  }
  friend CellSet operator|(const CellSet& one, const CellSet& other) {
    const auto& [a, b, c, d] = one.words;
    return {{a | other.words[0], b | other.words[1], c | other.words[2], d | other.words[3]}};
  }
  friend CellSet operator-(const CellSet& one, const CellSet& other) {
    const auto& [a, b, c, d] = other.words;
    return one & CellSet{{~a, ~b, ~c, ~d}};
  }
  friend auto operator<=>(const CellSet&, const CellSet&) = default;
};

}  // namespace puzzlesmith::variant
