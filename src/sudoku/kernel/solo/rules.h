#pragma once

// Deduction on one position, without a branch or a table.

#include "sudoku/kernel/solo/board.h"
#include "sudoku/kernel/triads.h"

namespace puzzlesmith::sudoku::PUZZLESMITH_TARGET::solo {

PUZZLESMITH_INLINE Boxes without_lowest(Boxes digits) {
  return digits & (digits - 1);
}

/// Gives each box the value of the next box in its chute.
template <int Way>
PUZZLESMITH_INLINE Boxes next_box(Boxes boxes) {
  return Way == minirows ? rotate_in_fours(boxes) : rotate_fours(boxes);
}

/// The digits that each triad can still hold, given the cells and those with one digit left.
template <int Way>
PUZZLESMITH_INLINE Triads narrow_triads(const Board& board, const Board& singles) {
  const Triads own = confine(triads_of<Way>(board.cells), triads_of<Way>(singles.cells));
  Triads second;
  Triads third;
  PUZZLESMITH_UNROLL
  for (int line = 0; line < 3; ++line) {
    second[line] = next_box<Way>(own[line]);
    third[line] = next_box<Way>(second[line]);
  }
  Triads kept;
  PUZZLESMITH_UNROLL
  for (int line = 0; line < 3; ++line) {
    const int a = (line + 1) % 3;
    const int b = (line + 2) % 3;
    kept[line] = own[line] & or_both(second[a] & third[b], second[b], third[a]);
  }
  return kept;
}

/// Empties full triads of other digits. Returns digits that are one too many for their triad.
PUZZLESMITH_INLINE Boxes close_full_triads(Triads& triads, const Triads& locked) {
  Boxes surplus{};
  PUZZLESMITH_UNROLL
  for (int line = 0; line < 3; ++line) {
    const Boxes beyond_two = without_lowest(without_lowest(locked[line]));
    triads[line] = and_either(triads[line], locked[line], where_zero(beyond_two));
    surplus = or_both(surplus, beyond_two, beyond_two - 1);
  }
  return surplus;
}

/// Applies the rules until nothing changes. If the board dies, `fault` gets the digits that broke
/// a rule in each box.
inline Status settle(Board& board, Boxes* fault = nullptr) {
  while (true) {
    Board singles;
    PUZZLESMITH_UNROLL
    for (int place = 0; place < 9; ++place) {
      const Boxes digits = board.cells[place / 3][place % 3];
      singles.cells[place / 3][place % 3] = digits & where_zero(without_lowest(digits));
    }
    Triads rows = narrow_triads<minirows>(board, singles);
    Triads columns = narrow_triads<minicolumns>(board, singles);
    const Triads locked_rows = locked_in(rows);
    const Triads locked_columns = locked_in(columns);
    Boxes broken = close_full_triads(rows, locked_rows);
    broken |= close_full_triads(columns, locked_columns);
    broken |= any_of(rows) ^ all_digits;

    Boxes removed{};
    Boxes placed_digits{};
    PUZZLESMITH_UNROLL
    for (int place = 0; place < 9; ++place) {
      const int row = place / 3;
      const int column = place % 3;
      const Boxes before = board.cells[row][column];
      const Boxes placed = locked_rows[row] & locked_columns[column];
      const Boxes after =
          and_either(all3(before, rows[row], columns[column]), placed, where_zero(placed));
      board.cells[row][column] = after;
      removed = or_unless(removed, before, after);
      placed_digits |= placed;
      broken = or_both(broken | where_zero(after), placed, placed - 1);
    }
    if (any_bit(broken)) {
      if (fault != nullptr) *fault = broken;
      return Status::dead;
    }
    if (!any_bit(removed)) {
      return any_bit(placed_digits ^ all_digits) ? Status::open : Status::solved;
    }
  }
}

}  // namespace puzzlesmith::sudoku::PUZZLESMITH_TARGET::solo
