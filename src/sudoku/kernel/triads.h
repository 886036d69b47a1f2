#pragma once

// Both engines reason about triads, an idea from Tom Dillon's tdoku. A triad is the three cells
// that a box shares with a row (a minirow) or a column (a minicolumn). A digit is locked into a
// triad when the box has no other place for it. Three facts do most of the work:
//
//  - In a chute (a band or a stack), a digit takes one triad in each box and each line. So its
//    nine triads form a 3x3 matrix, and only those on a permutation of that matrix can hold it.
//  - A triad with three digits locked into it is full: it holds no other.
//  - A digit locked into a minirow and a minicolumn is placed where they cross.

#include <array>

#include "sudoku/kernel/vectors.h"

namespace puzzlesmith::sudoku::PUZZLESMITH_TARGET {

/// The two ways to cut a box into triads.
inline constexpr int minirows = 0;
inline constexpr int minicolumns = 1;

/// Each guess on a path locks a digit into a triad of one box, and there are 2 * 81 of those.
inline constexpr int max_depth = 162;

/// The box at a position along a band (for minirows) or a stack (for minicolumns).
constexpr int box_in_chute(int way, int chute, int position) {
  return way == minirows ? chute * 3 + position : position * 3 + chute;
}

template <class Vector>
PUZZLESMITH_INLINE Vector any_of(const std::array<Vector, 3>& three) {
  return any3(three[0], three[1], three[2]);
}

template <class Vector>
PUZZLESMITH_INLINE Vector two_of(const std::array<Vector, 3>& three) {
  return two_of3(three[0], three[1], three[2]);
}

template <class Vector>
PUZZLESMITH_INLINE Vector all_of(const std::array<Vector, 3>& three) {
  return all3(three[0], three[1], three[2]);
}

/// Of a box's three triads, those that are the only place for the digit.
template <class Vector>
PUZZLESMITH_INLINE std::array<Vector, 3> locked_in(const std::array<Vector, 3>& triads) {
  return {only_first(triads[0], triads[1], triads[2]), only_first(triads[1], triads[2], triads[0]),
          only_first(triads[2], triads[0], triads[1])};
}

/// What is left of a box's triads once the digit is known to be in each of `required`.
template <class Vector>
PUZZLESMITH_INLINE std::array<Vector, 3> confine(const std::array<Vector, 3>& triads,
                                                 const std::array<Vector, 3>& required) {
  return {only_first(triads[0], required[1], required[2]),
          only_first(triads[1], required[2], required[0]),
          only_first(triads[2], required[0], required[1])};
}

/// For each triad of a box, whether one of its cells is set.
template <int Way, class Vector>
PUZZLESMITH_INLINE std::array<Vector, 3> triads_of(
    const std::array<std::array<Vector, 3>, 3>& cells) {
  if constexpr (Way == minirows) {
    return {any_of(cells[0]), any_of(cells[1]), any_of(cells[2])};
  } else {
    return {any3(cells[0][0], cells[1][0], cells[2][0]),
            any3(cells[0][1], cells[1][1], cells[2][1]),
            any3(cells[0][2], cells[1][2], cells[2][2])};
  }
}

}  // namespace puzzlesmith::sudoku::PUZZLESMITH_TARGET
