#pragma once

#include <array>

#include "sudoku/logic/board/bits.h"

namespace puzzlesmith::sudoku::logic {

/// A mask for each digit, or for each place in a house.
using Masks = std::array<Mask, 64>;

/// Shows each choice of `count` of the `eligible` masks that have at most `most` members between
/// them: the choice, and those members. Choices come in the order of their values as numbers.
/// Stops when `visit` returns true, and says so.
template <class Visit>
bool for_each_tuple(const Masks& masks, Mask eligible, int count, int most, const Visit& visit,
                    Mask chosen = 0, Mask members = 0) {
  if (count == 0) return visit(chosen, members);
  Mask leaders = eligible;
  for (int lower = 1; lower < count; ++lower) {
    leaders = without_lowest(leaders);
  }
  // NOLINTNEXTLINE(readability-use-anyofallof): Each is no standard range.
  for (const int index : Each{leaders}) {
    const Mask together = members | masks[index];
    if (size_of(together) <= most && for_each_tuple(masks, eligible & (bit(index) - 1), count - 1,
                                                    most, visit, chosen | bit(index), together)) {
      return true;
    }
  }
  return false;
}

/// Fills in the first `count` masks, and returns those that have from 2 to `most` members.
template <class MaskAt>
Mask gather(Masks& masks, int count, int most, const MaskAt& mask_at) {
  Mask eligible = 0;
  for (int index = 0; index < count; ++index) {
    masks[index] = mask_at(index);
    const Mask rest = without_lowest(masks[index]);
    Mask beyond = without_lowest(rest);
    for (int taken = 2; taken < most; ++taken) {
      beyond = without_lowest(beyond);
    }
    eligible |= (static_cast<Mask>(rest != 0) & static_cast<Mask>(beyond == 0)) << index;
  }
  return eligible;
}

}  // namespace puzzlesmith::sudoku::logic
