#pragma once

// A draft's clues as bit masks, which show without a branch whether the others force a clue as a
// single. They are kept small, since hundreds of drafts share the cache. Digits count from 0.

#include <algorithm>

#include "sudoku/kernel/thinning/halves.h"

namespace puzzlesmith::sudoku::PUZZLESMITH_TARGET::thinning {

/// Houses are numbered rows first, then columns, then boxes.
inline constexpr int first_column = 9;
inline constexpr int first_box = 18;

/// Unlike `&&`, this does not branch.
PUZZLESMITH_INLINE bool both(bool a, bool b) {
  return (static_cast<unsigned>(a) & static_cast<unsigned>(b)) != 0;
}

/// Goes round the three lines of a chute.
constexpr int next_line(int line) {
  return line / 3 * 3 + (line + 1) % 3;
}

/// What a cell's number implies.
struct alignas(32) Place {
  /// Its row, column and box, and the same as a set.
  std::array<std::uint8_t, 3> houses;
  std::uint32_t house_set;
  /// Its bit among the nine cells of each.
  std::array<std::uint16_t, 3> bits;
  /// The first row of its band, and the first column of its stack, as houses.
  std::array<std::uint8_t, 2> chutes;
  /// The other lines of its chutes, by way.
  std::array<std::uint8_t, 2> next;
  std::array<std::uint8_t, 2> previous;
  /// The first box of its band and of its stack, as houses.
  std::array<std::uint8_t, 2> first_boxes;
  /// The other cells of its minirow and minicolumn, among those of its box.
  std::array<std::uint16_t, 2> mates;
};

inline constexpr auto places = [] {
  std::array<Place, cell_count> all{};
  for (int cell = 0; cell < int{cell_count}; ++cell) {
    Place& place = all[cell];
    const int row = cell / 9;
    const int column = cell % 9;
    place.houses[0] = row;
    place.houses[1] = first_column + column;
    place.houses[2] = first_box + row / 3 * 3 + column / 3;
    place.bits[0] = 1U << column;
    place.bits[1] = 1U << row;
    place.bits[2] = 1U << (row % 3 * 3 + column % 3);
    place.house_set = 1U << place.houses[0] | 1U << place.houses[1] | 1U << place.houses[2];
    for (int way = 0; way < 2; ++way) {
      place.chutes[way] = place.houses[way] / 3 * 3;
      place.next[way] = next_line(place.houses[way]);
      place.previous[way] = next_line(place.next[way]);
    }
    place.first_boxes[minirows] = first_box + row / 3 * 3;
    place.first_boxes[minicolumns] = first_box + column / 3;
    place.mates[minirows] = (7U << (row % 3 * 3)) ^ place.bits[2];
    place.mates[minicolumns] = (0111U << (column % 3)) ^ place.bits[2];
  }
  return all;
}();

/// It begins as a full grid.
class Clues {
 public:
  /// Takes a clue away, or puts it back.
  PUZZLESMITH_INLINE void flip(const Place& place, int digit) {
    PUZZLESMITH_UNROLL
    for (int kind = 0; kind < 3; ++kind) {
      houses_[place.houses[kind]] ^= place.bits[kind] | 1U << (digits_shift + digit);
    }
    lacking_[digit] ^= place.house_set;
    store(open_triads_.data(), open_triads() ^ site_of(place.houses[2] - first_box, digit));
  }

  [[nodiscard]] unsigned empty_in(int house) const { return houses_[house] & 0777; }
  /// The digits that have no clue in a house.
  [[nodiscard]] unsigned missing_in(int house) const { return houses_[house] >> digits_shift; }

  /// The triads of each box and digit that have no clue.
  [[nodiscard]] PUZZLESMITH_INLINE Half open_triads() const {
    return load<Half>(open_triads_.data());
  }

  /// The digits that no clue keeps out of a cell.
  [[nodiscard]] PUZZLESMITH_INLINE unsigned digits_for(const Place& place) const {
    const auto& [row, column, box] = place.houses;
    return (houses_[row] & houses_[column] & houses_[box]) >> digits_shift;
  }

  /// The empty cells of a place's box that no line keeps a digit out of.
  [[nodiscard]] PUZZLESMITH_INLINE unsigned cells_in_box(const Place& place, int digit) const {
    const unsigned rows = lacking_[digit] >> place.chutes[minirows] & 7;
    const unsigned columns = lacking_[digit] >> place.chutes[minicolumns] & 7;
    return houses_[place.houses[2]] & thirds[rows] & columns * 0111;
  }

  /// Whether an empty cell's own digit is a naked or a hidden single there.
  [[nodiscard]] PUZZLESMITH_INLINE bool force(const Place& place, int digit) const {
    const std::uint32_t lacking = lacking_[digit];
    const unsigned in_row = houses_[place.houses[0]] & lacking >> first_column &
                            thirds[lacking >> place.first_boxes[minirows] & 7];
    const unsigned in_column =
        houses_[place.houses[1]] & lacking & (lacking >> place.first_boxes[minicolumns] & 0111) * 7;
    // A product of four sets of nine bits is 0 only if one of them is empty.
    const std::uint64_t lines = (in_row ^ place.bits[0]) * (in_column ^ place.bits[1]);
    const unsigned in_box = cells_in_box(place, digit) ^ place.bits[2];
    return lines * (in_box * (digits_for(place) ^ 1U << digit)) == 0;
  }

 private:
  static constexpr int digits_shift = 16;
  /// Widens each of three bits to three cells.
  static constexpr std::array<std::uint16_t, 8> thirds{0, 07, 070, 077, 0700, 0707, 0770, 0777};

  /// Not a vector, since GCC builds the implicit constructor without this unit's instructions.
  alignas(Half) std::array<std::uint64_t, 4> open_triads_{};
  /// Each house's empty cells and, above them, its missing digits.
  std::array<std::uint32_t, 27> houses_{};
  /// The houses that have no clue of each digit.
  std::array<std::uint32_t, 9> lacking_{};
};

}  // namespace puzzlesmith::sudoku::PUZZLESMITH_TARGET::thinning
