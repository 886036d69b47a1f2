#pragma once

#include "logic/engine/rules.h"

namespace puzzlesmith::logic {

/// What the grid is searched for between rounds of the rules. Each includes those before it.
enum class Strength { links, overlaps, subsets };

/// Finds what follows from some entries of a rulebook, which must outlive it and not grow.
class Propagator {
 public:
  Propagator(const Rulebook& book, std::span<const int> entries);

  /// Enters the rules in a grid that has not seen them. False if they cannot hold.
  [[nodiscard]] bool start(Grid& grid, Strength strength = Strength::overlaps);
  /// Follows up the grid's changes. False if there is no solution.
  [[nodiscard]] bool run(Grid& grid, Strength strength = Strength::overlaps);

  /// The items that were involved in the last failure.
  [[nodiscard]] Row culprits() const { return culprits_; }
  /// Those that must be applied again as the grid fills.
  [[nodiscard]] std::span<const Rulebook::Rule* const> lasting_rules() const { return lasting_; }

 private:
  [[nodiscard]] bool apply_lasting(Grid& grid, Row changed);

  const Rulebook& book_;
  std::vector<const Rulebook::Rule*> direct_;
  std::vector<const Rulebook::Rule*> lasting_;
  Row culprits_{};
};

}  // namespace puzzlesmith::logic
