#pragma once

// Each box needs a goal of its own, so the cheapest way to pair them is a lower bound on the pushes
// that are left. One push lowers it by at most one, which lets A* close a position for good. It is
// Kuhn's Hungarian method, kept up to date: a box that has moved costs one augmenting path.

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "sokoban/solve/distances.h"

namespace puzzlesmith::sokoban {

class Matching {
 public:
  Matching(const Floor& floor, const Distances& distances);

  /// Pairs these boxes, and gives the bound. Nothing if some box can have no goal, or if the meter
  /// says to stop.
  std::optional<std::uint32_t> pair(std::span<const Square> boxes, Square player, Meter& meter);
  /// The bound if one of the paired boxes were elsewhere.
  [[nodiscard]] std::optional<std::uint32_t> bound_after(Stance before, Stance after);

 private:
  using Cost = std::int64_t;
  static constexpr Stance nobody = ~Stance{0};

  /// Each box is paired with a goal for which its distance less that goal's price is least.
  struct Pairs {
    std::vector<Stance> owners;
    std::vector<Cost> prices;
  };

  [[nodiscard]] bool add_box(Pairs& pairs, Stance box);
  [[nodiscard]] std::uint32_t total_of(const Pairs& pairs) const;

  const Floor& floor_;
  const Distances& distances_;
  std::vector<Stance> stances_;
  Pairs pairs_;
  Pairs trial_;
  std::vector<bool> is_unpaired_;
  /// For `add_box`: each goal's cheapest path, the goal before it there, and the goals in the order
  /// that they are settled.
  std::vector<Cost> costs_;
  std::vector<std::uint32_t> before_;
  std::vector<std::uint32_t> order_;
};

}  // namespace puzzlesmith::sokoban
