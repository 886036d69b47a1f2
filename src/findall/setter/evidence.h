#pragma once

// Why a puzzle has the solutions that it has.

#include <vector>

#include "findall/model.h"

namespace puzzlesmith::findall {

struct Sample {
  /// It is at its limit if there may be more.
  Count count{};
  std::vector<Selection> solutions{};
};

/// The first solutions, counted as the puzzle says.
[[nodiscard]] Sample first_solutions(const Model& model, std::uint64_t most, Meter& meter);

/// Why the options are no solution, or nothing. It asks no engine.
[[nodiscard]] std::string fault_of(const Model& model, const Selection& options);

/// Primary items that cannot all be covered, even if the others need not be.
struct Conflict {
  std::vector<int> items{};
  /// Else some may be blameless.
  bool is_irreducible = true;
};

/// For a puzzle with no solution and no obstacle.
[[nodiscard]] Conflict find_conflict(const Cover& cover, Meter& meter);

/// Those in some solution, in order. After a cutoff there may be more.
[[nodiscard]] std::vector<int> possible_options(const Model& model, Meter& meter);

[[nodiscard]] Evidence evidence_for(const Model& model, Look look, const Budget& budget);

}  // namespace puzzlesmith::findall
