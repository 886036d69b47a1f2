#pragma once

#include "logic/statements.h"

namespace puzzlesmith::logic {

/// A clue that has yet to be put into words.
struct Idea {
  /// A, B, C and D are its items.
  enum class Form {
    is,
    is_not,
    /// A is either B or C.
    either_or,
    /// A is neither B nor C.
    is_neither,
    /// Neither A nor B is C.
    neither_is,
    /// Of A and B, one is C and the other is D.
    of_two,
    all_different,
    /// A is `distance` below B.
    before,
    /// A is `distance` from B, on either side.
    apart,
    not_next_to,
    /// A is between B and C.
    between,
    /// If A is B, then C is D.
    if_then,
    /// If A is B, then C is not D.
    if_then_not
  };

  Form form = Form::is;
  std::vector<Item> items{};
  int order = 0;
  Distance distance{};
};

[[nodiscard]] Statement meaning_of(const Idea& idea);

}  // namespace puzzlesmith::logic
