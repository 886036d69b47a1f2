#pragma once

#include <array>
#include <span>

#include "variant/solve/propagators/propagator.h"

namespace puzzlesmith::variant {

/// Gathers the digits that a row or column can hold, over several ways to split it in three: a run
/// of cells that a clue adds up, the cells at its ends that say where it is, and the rest.
class LaneSplits {
 public:
  LaneSplits(std::span<const Cell> lane, const Board& board);

  /// The run is from `begin` up to but without `end`, and the rest lies before `begin - 1` and from
  /// `resume` on.
  struct Split {
    int begin;
    int end;
    int resume;
  };

  /// Whether the run can hold one of the combinations, and the rest the other digits that are not
  /// reserved. If so, it allows those digits.
  [[nodiscard]] bool add(Split split, unsigned reserved, std::span<const Digits> combinations);

  void allow(int place, unsigned digits) { kept_[place] |= digits; }

  /// Removes the digits that no split allowed.
  [[nodiscard]] bool narrow(Board& board) const;

 private:
  /// The digits that some cells may hold, and those that they do.
  struct Contents {
    Digits possible = 0;
    Digits placed = 0;

    [[nodiscard]] Contents with(Digits candidates) const {
      return {static_cast<Digits>(possible | candidates),
              static_cast<Digits>(placed | if_single(candidates))};
    }
  };

  [[nodiscard]] bool add_fits(Split split, unsigned free_digits,
                              std::span<const Digits> combinations);

  std::span<const Cell> lane_;
  std::array<Digits, max_size> candidates_{};
  std::array<Digits, max_size> kept_{};
  /// These are of the cells before each place, and from each place on.
  std::array<Digits, max_size + 1> kept_before_{};
  std::array<Digits, max_size + 1> kept_after_{};
  std::array<Contents, max_size + 1> before_{};
  std::array<Contents, max_size + 1> after_{};
};

}  // namespace puzzlesmith::variant
