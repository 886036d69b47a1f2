#pragma once

#include <array>
#include <memory>

#include "variant/solve/propagators/propagator.h"

namespace puzzlesmith::variant {

/// The digits that two cells may hold together.
struct Relation {
  /// For each digit of the first cell, those of the second.
  std::array<Digits, max_size> partners{};

  template <class Test>
  [[nodiscard]] static Relation where(int size, Test allows) {
    Relation relation;
    for (int first = 1; first <= size; ++first) {
      for (int second = 1; second <= size; ++second) {
        relation.partners[first - 1] |= allows(first, second) ? only(second) : 0;
      }
    }
    return relation;
  }

  [[nodiscard]] static Relation equality(int size);

  /// With the cells changing places.
  [[nodiscard]] Relation reversed() const;

  /// The digits that both cells may hold at once.
  [[nodiscard]] Digits shared() const;

  friend bool operator==(const Relation&, const Relation&) = default;
};

/// Keeps the digits of two different cells that have a partner in the other.
[[nodiscard]] std::unique_ptr<Propagator> pair_propagator(Cell first, Cell second,
                                                          Relation relation, const Sight& sight);

}  // namespace puzzlesmith::variant
