#pragma once

// Making a puzzle into another: with the solutions intended, or with nothing to spare.

#include <optional>

#include "findall/model.h"

namespace puzzlesmith::findall {

/// With so many solutions.
[[nodiscard]] Product product_of(const Model& model, std::uint64_t solutions, Look look);

struct Adjusted {
  /// Null if it failed. Then it is `smallest` if it could not have succeeded.
  Problem problem{};
  std::vector<std::string> added{};
  std::vector<std::string> dropped{};
  bool fewest_dropped = true;
  bool smallest = true;
};

/// Lifts as few given pieces as it can, and then places as few as it can, to leave so many
/// solutions. The options of a matrix are chosen by dropping those that clash with them.
[[nodiscard]] Adjusted adjust(const Problem& problem, std::uint64_t intended,
                              const RepairRequest& request, Meter& meter);

[[nodiscard]] Mended repair(const Problem& problem, std::uint64_t intended,
                            const RepairRequest& request, Look look, const Budget& budget);

/// Both keep the number of solutions. They drop given pieces, or the options that are in none.
[[nodiscard]] Product minimize(const Problem& problem, std::uint64_t seed, Look look,
                               const Budget& budget);
[[nodiscard]] Product find_needless(const Problem& problem, const Budget& budget);

}  // namespace puzzlesmith::findall
