#pragma once

// The commonest rivals, found without a search. Take two lines of a chute, and send each digit of
// one to the digit beside it in the other. The lines can trade the digits of any cycle of that
// permutation, and the grid stays valid. So a cycle's cells need a clue: they are an unavoidable
// set. These sets show over a third of all needed clues.

#include "sudoku/kernel/thinning/clues.h"

namespace puzzlesmith::sudoku::PUZZLESMITH_TARGET::thinning {

class Cycles {
 public:
  void begin(const Grid& solution) {
    // A line's permutation as a row, and 16 bytes on as a column.
    std::array<std::array<std::uint8_t, 32>, 9> beside{};
    PUZZLESMITH_UNROLL
    for (int row = 0; row < 9; ++row) {
      PUZZLESMITH_UNROLL
      for (int column = 0; column < 9; ++column) {
        const std::size_t digit = solution[row * 9 + column];
        beside[row][digit] = solution[next_line(row) * 9 + column];
        beside[column][16 + digit] = solution[row * 9 + next_line(column)];
      }
    }
    for (int line = 0; line < 9; ++line) {
      const std::array<DigitSet, 32> sets = trace(load<Bytes32>(beside[line].data()));
      std::memcpy(&cycles_[line], &sets[1], sizeof cycles_[line]);
      std::memcpy(&cycles_[first_column + line], &sets[17], sizeof cycles_[line]);
    }
  }

  /// Whether each of the four cycles through a cell has a clue.
  [[nodiscard]] PUZZLESMITH_INLINE bool are_held(const Clues& clues, const Place& place,
                                                 int digit) const {
    std::uint64_t product = 1;
    PUZZLESMITH_UNROLL
    for (int way = 0; way < 2; ++way) {
      const unsigned missing = clues.missing_in(place.houses[way]);
      const unsigned ahead = missing & clues.missing_in(place.next[way]);
      const unsigned behind = missing & clues.missing_in(place.previous[way]);
      product *= (cycles_[place.houses[way]][digit] & ~ahead) *
                 (cycles_[place.previous[way]][digit] & ~behind);
    }
    return product != 0;
  }

 private:
  /// Gathers each digit's cycle by pointer doubling, with digit 9 in a byte of its own.
  PUZZLESMITH_INLINE static std::array<DigitSet, 32> trace(Bytes32 next) {
    static constexpr std::array<std::uint8_t, 16> low_byte{0, 1, 2, 4, 8, 16, 32, 64, 128};
    static constexpr std::array<std::uint8_t, 16> high_byte{0, 0, 0, 0, 0, 0, 0, 0, 0, 1};
    Bytes32 low = look_up(low_byte.data(), next);
    Bytes32 high = look_up(high_byte.data(), next);
    PUZZLESMITH_UNROLL
    for (int reach = 1; reach < 9; reach *= 2) {
      low |= look_up_in_halves(low, next);
      high |= look_up_in_halves(high, next);
      next = look_up_in_halves(next, next);
    }
    std::array<DigitSet, 32> sets;
    std::array<std::array<std::uint8_t, 32>, 2> bytes;
    store(bytes[0].data(), low);
    store(bytes[1].data(), high);
    for (int entry = 0; entry < 32; ++entry) {
      sets[entry] = bytes[0][entry] | bytes[1][entry] << 8;
    }
    return sets;
  }

  /// By line and digit: the digits of its cycle with the next line.
  std::array<std::array<DigitSet, 9>, 18> cycles_;
};

}  // namespace puzzlesmith::sudoku::PUZZLESMITH_TARGET::thinning
