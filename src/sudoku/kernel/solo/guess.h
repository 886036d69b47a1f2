#pragma once

// The solo engine's guesses, by score. A search that has stalled also goes by `blame.h`.

#include "sudoku/kernel/score.h"
#include "sudoku/kernel/solo/rules.h"

namespace puzzlesmith::sudoku::PUZZLESMITH_TARGET::solo {

/// Which of a box's triads holds a digit? Digits count from 0 here.
struct Guess {
  int way;
  int box;
  int digit;
};

using BothWays = std::array<Triads, 2>;

PUZZLESMITH_INLINE BothWays triads_of_board(const Board& board) {
  return {triads_of<minirows>(board.cells), triads_of<minicolumns>(board.cells)};
}

template <int Way>
PUZZLESMITH_INLINE Score<Boxes> score_chutes(const Triads& triads, Boxes undecided) {
  const Triads locked = locked_in(triads);
  Triads one_locked;
  Triads two_locked;
  PUZZLESMITH_UNROLL
  for (int line = 0; line < 3; ++line) {
    one_locked[line] = ~where_zero(locked[line]);
    two_locked[line] = ~where_zero(without_lowest(locked[line]));
  }
  const Pressure<Boxes> first = pressure_on(triads, one_locked, two_locked, undecided);
  const Pressure<Boxes> second{next_box<Way>(first[0]), next_box<Way>(first[1])};
  const Pressure<Boxes> third{next_box<Way>(second[0]), next_box<Way>(second[1])};
  const Boxes wide = all_of(triads);
  const Boxes next_wide = next_box<Way>(wide);
  return score_of<Boxes>({first, second, third}, ~any3(wide, next_wide, next_box<Way>(next_wide)));
}

/// The board must be settled, and have an open guess `within` these boxes.
PUZZLESMITH_INLINE Guess best_guess(const BothWays& triads, Boxes within = ~Boxes{}) {
  Boxes by_rows = two_of(triads[minirows]);
  Boxes by_columns = two_of(triads[minicolumns]);
  const Boxes undecided = by_rows & by_columns;
  by_rows &= within;
  by_columns &= within;
  const Score<Boxes> row_score = score_chutes<minirows>(triads[minirows], undecided);
  const Score<Boxes> column_score = score_chutes<minicolumns>(triads[minicolumns], undecided);
  PUZZLESMITH_UNROLL
  for (int bit = score_bits - 1; bit >= 0; --bit) {
    const bool reached = any_bit(or_both(by_rows & row_score[bit], by_columns, column_score[bit]));
    const Boxes keep_all = all_ones_if(!reached);
    by_rows = and_either(by_rows, row_score[bit], keep_all);
    by_columns = and_either(by_columns, column_score[bit], keep_all);
  }
  const int element = first_element(by_rows | by_columns);
  const int way = by_rows[element] != 0 ? minirows : minicolumns;
  const unsigned digits = way == minirows ? by_rows[element] : by_columns[element];
  return {.way = way, .box = box_of_element[element], .digit = std::countr_zero(digits)};
}

inline constexpr auto elements_of_box = [] {
  std::array<std::array<std::int16_t, 16>, 9> elements{};
  for (int element = 0; element < 16; ++element) {
    elements[box_of_element[element]][element] = all_digits;
  }
  return elements;
}();

/// Leaves in `board` the case that the digit is in its first triad, and in `other` the rest.
PUZZLESMITH_INLINE void split(Board& board, const BothWays& triads, Guess guess, Board& other) {
  const auto bit = static_cast<std::int16_t>(1 << guess.digit);
  const Boxes digit = load<Boxes>(elements_of_box[guess.box].data()) & bit;
  const Boxes first = digit & triads[guess.way][0];
  const Triads chosen{first, digit ^ first, Boxes{}};
  const Boxes by_rows = all_ones_if(guess.way == minirows);
  PUZZLESMITH_UNROLL
  for (int place = 0; place < 9; ++place) {
    const int row = place / 3;
    const int column = place % 3;
    const Boxes inside = choose(by_rows, chosen[row], chosen[column]);
    other.cells[row][column] = board.cells[row][column] & ~inside;
    board.cells[row][column] &= ~digit | inside;
  }
}

}  // namespace puzzlesmith::sudoku::PUZZLESMITH_TARGET::solo
