#pragma once

// Counting to four over nine digits, in every lane at once.

#include "sudoku/kernel/lanes/planes.h"

namespace puzzlesmith::sudoku::PUZZLESMITH_TARGET::lanes {

using ByDigit = std::array<Lanes, 9>;

/// The lanes in which at least so many digits are set.
struct AtLeast {
  Lanes one;
  Lanes two;
  Lanes three;
  Lanes four;
};

PUZZLESMITH_INLINE Triads any_by_threes(const ByDigit& digits) {
  return {any3(digits[0], digits[1], digits[2]), any3(digits[3], digits[4], digits[5]),
          any3(digits[6], digits[7], digits[8])};
}

PUZZLESMITH_INLINE Triads two_by_threes(const ByDigit& digits) {
  return {two_of3(digits[0], digits[1], digits[2]), two_of3(digits[3], digits[4], digits[5]),
          two_of3(digits[6], digits[7], digits[8])};
}

PUZZLESMITH_INLINE AtLeast count_digits(const ByDigit& digits) {
  const Triads ones{odd3(digits[0], digits[1], digits[2]), odd3(digits[3], digits[4], digits[5]),
                    odd3(digits[6], digits[7], digits[8])};
  const Triads twos = two_by_threes(digits);
  const Lanes odd = odd3(ones[0], ones[1], ones[2]);
  const Lanes carry = two_of(ones);
  const Lanes pair = any_of(twos);
  const Lanes two = pair | carry;
  const Lanes four = or_both(two_of(twos), pair, carry);
  return {.one = odd | two, .two = two, .three = or_both(four, two, odd), .four = four};
}

PUZZLESMITH_INLINE Lanes one_or_more(const ByDigit& digits) {
  return any_of(any_by_threes(digits));
}

PUZZLESMITH_INLINE Lanes two_or_more(const ByDigit& digits) {
  return two_of(any_by_threes(digits)) | any_of(two_by_threes(digits));
}

}  // namespace puzzlesmith::sudoku::PUZZLESMITH_TARGET::lanes
