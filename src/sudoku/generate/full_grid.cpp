// Bands meet only through the sets of digits in their minicolumns. So those sets are drawn first,
// evenly, and then each band puts its digits into rows by itself. That never fails: whatever the
// sets, a band has at least 96 fillings (Felgenhauer, Jarvis and Russell's 44 classes of bands).

#include "sudoku/generate/full_grid.h"

#include <array>
#include <bit>
#include <cstdint>

namespace puzzlesmith::sudoku {
namespace {

/// For each digit, its three columns in a band, as bits.
using Columns = std::array<std::uint32_t, 9>;

/// The ways to move a box's digits out of their columns, three to each column. The digits are
/// listed by column, and one moves two columns on if its bit is set, or else one.
constexpr auto moves = [] {
  std::array<std::uint16_t, 56> found{};
  std::size_t count = 0;
  for (unsigned bits = 0; bits < 512; ++bits) {
    const int far = std::popcount(bits & 7);
    if (std::popcount(bits & 070) == far && std::popcount(bits & 0700) == far) {
      found[count++] = bits;
    }
  }
  return found;
}();

/// The cells of a band that a digit may take, for each way to give its three boxes a row each.
constexpr auto paths = [] {
  std::array<std::uint32_t, 6> cells{};
  for (int path = 0; path < 6; ++path) {
    for (int box = 0; box < 3; ++box) {
      cells[path] |= 7U << ((path + box * (1 + path / 3)) % 3 * 9 + box * 3);
    }
  }
  return cells;
}();

/// For each set of paths, its members over and over. Every size of set divides 60.
constexpr auto members = [] {
  std::array<std::array<std::uint8_t, 60>, 64> table{};
  for (unsigned set = 1; set < 64; ++set) {
    unsigned left = 0;
    for (std::uint8_t& member : table[set]) {
      if (left == 0) left = set;
      member = std::countr_zero(left);
      left &= left - 1;
    }
  }
  return table;
}();

std::array<Columns, 3> draw_columns(Random& random) {
  std::array<Columns, 3> bands{};
  for (int stack = 0; stack < 3; ++stack) {
    std::array<std::uint8_t, 9> digits{0, 1, 2, 3, 4, 5, 6, 7, 8};
    random.shuffle(digits);
    const unsigned move = moves[random.below(moves.size())];
    for (int place = 0; place < 9; ++place) {
      const unsigned top = 1U << (place / 3);
      const unsigned middle = (top * 9 >> (2 - (move >> place & 1))) & 7;
      bands[0][digits[place]] |= top << (stack * 3);
      bands[1][digits[place]] |= middle << (stack * 3);
      bands[2][digits[place]] |= (7 ^ top ^ middle) << (stack * 3);
    }
  }
  return bands;
}

/// The cells of each digit, by a depth-first search in random order.
std::array<std::uint32_t, 9> draw_band(const Columns& columns, Random& random) {
  constexpr std::uint32_t every_row = 1 | 1 << 9 | 1 << 18;
  std::array<std::uint32_t, 9> cells{};
  std::array<unsigned, 9> untried{};
  std::uint32_t taken = 0;
  for (int digit = 0; digit < 9; ++digit) {
    unsigned open = 0;
    for (int path = 0; path < 6; ++path) {
      open |= static_cast<unsigned>((columns[digit] * every_row & taken & paths[path]) == 0)
              << path;
    }
    while (open == 0) {
      taken ^= cells[--digit];
      open = untried[digit];
    }
    const int path = members[open][random.below(60)];
    untried[digit] = open ^ (1U << path);
    cells[digit] = columns[digit] * every_row & paths[path];
    taken |= cells[digit];
  }
  return cells;
}

}  // namespace

Grid random_full_grid(Random& random) {
  const std::array<Columns, 3> columns = draw_columns(random);
  Grid grid;
  for (int band = 0; band < 3; ++band) {
    std::array<std::uint32_t, 9> cells = draw_band(columns[band], random);
    for (int digit = 0; digit < 9; ++digit) {
      for (int box = 0; box < 3; ++box) {
        grid[band * 27 + std::countr_zero(cells[digit])] = digit + 1;
        cells[digit] &= cells[digit] - 1;
      }
    }
  }
  return grid;
}

}  // namespace puzzlesmith::sudoku
