#pragma once

// Where to guess. A guess puts a digit into one triad of a box, or keeps it out. Both engines pick
// the digit and chute with the best score: first one with only two ways to lie, since then either
// answer settles it; among those, one whose triads are nearly full, since filling a triad drives
// six other digits out.

#include "sudoku/kernel/triads.h"

namespace puzzlesmith::sudoku::PUZZLESMITH_TARGET {

/// A number from 0 to 3, lowest bit first.
template <class Vector>
using Pressure = std::array<Vector, 2>;

inline constexpr int score_bits = 5;

/// Lowest bit first.
template <class Vector>
using Score = std::array<Vector, score_bits>;

/// How crowded a digit's triads in one box are. `undecided` is where it is locked neither way.
template <class Vector>
PUZZLESMITH_INLINE Pressure<Vector> pressure_on(const std::array<Vector, 3>& triads,
                                                const std::array<Vector, 3>& one_locked,
                                                const std::array<Vector, 3>& two_locked,
                                                Vector undecided) {
  const std::array tight{triads[0] & two_locked[0], triads[1] & two_locked[1],
                         triads[2] & two_locked[2]};
  const Vector one_tight = any_of(tight);
  const Vector two_started =
      two_of3(triads[0] & one_locked[0], triads[1] & one_locked[1], triads[2] & one_locked[2]);
  return {undecided & odd3(one_tight, two_of(tight), two_started),
          all3(undecided, one_tight, two_started)};
}

/// Adds up a chute's three boxes. `two_ways` outranks any sum.
template <class Vector>
PUZZLESMITH_INLINE Score<Vector> score_of(const std::array<Pressure<Vector>, 3>& boxes,
                                          Vector two_ways) {
  const Vector low_carry = two_of3(boxes[0][0], boxes[1][0], boxes[2][0]);
  const Vector high_sum = odd3(boxes[0][1], boxes[1][1], boxes[2][1]);
  const Vector high_carry = two_of3(boxes[0][1], boxes[1][1], boxes[2][1]);
  const Vector middle_carry = high_sum & low_carry;
  return {odd3(boxes[0][0], boxes[1][0], boxes[2][0]), high_sum ^ low_carry,
          high_carry ^ middle_carry, high_carry & middle_carry, two_ways};
}

}  // namespace puzzlesmith::sudoku::PUZZLESMITH_TARGET
