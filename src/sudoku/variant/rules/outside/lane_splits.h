#pragma once

#include <array>
#include <span>

#include "variant/solve/propagators/propagator.h"

namespace puzzlesmith::variant {

/// Gathers the digits that a row or column can hold, over several ways to split it in three: the
/// cells that a clue adds up, the cells that say where those are, and the rest. A set of places
/// has bit 0 for the first cell.
class LaneSplits {
 public:
  LaneSplits(std::span<const Cell> lane, const Board& board);

  /// Whether the `summed` places can hold one of the combinations, and the places that are not
  /// `reserved` the other digits that are not. If so, it allows those digits.
  [[nodiscard]] bool add(unsigned summed, unsigned reserved_places, unsigned reserved_digits,
                         std::span<const Digits> combinations);

  void allow(int place, unsigned digits) { kept_[place] |= digits; }

  /// Removes the digits that no split allowed.
  [[nodiscard]] bool narrow(Board& board) const;

 private:
  /// Some places, and what is known of the digits in them.
  struct Part {
    unsigned places = 0;
    std::array<Digits, max_size> candidates{};
    std::size_t count = 0;
    unsigned digits = 0;
    unsigned placed = 0;
  };

  [[nodiscard]] Part part_of(unsigned places) const;
  [[nodiscard]] bool add_fits(const Part& inside, const Part& outside, unsigned free_digits,
                              std::span<Digits> combinations);

  std::span<const Cell> lane_;
  std::array<Digits, max_size> candidates_{};
  std::array<Digits, max_size> kept_{};
};

}  // namespace puzzlesmith::variant
