#pragma once

// Fitness decides who is in the population. Merit decides where an island goes next, and it also
// counts the cost, since a lineage that is quick to appraise gets many more tries in the same time.

#include <algorithm>
#include <cmath>
#include <cstdint>

#include "core/breeding/species.h"

namespace puzzlesmith::evolve {

struct Merit {
  /// The powers of the cost by which fitness is divided: for all of it, and for what is dear.
  static constexpr double thrift = 0.05;
  static constexpr double thrift_when_dear = 0.25;

  /// On a scale of logarithms, so that a step of 0.01 is worth about 1% of the fitness.
  [[nodiscard]] double of(double first, std::uint64_t cost) const {
    const double size = std::log(static_cast<double>(cost) + 1);
    const double excess = std::max(0.0, size - std::log(static_cast<double>(purse)));
    return steepness * std::log(first + 1) - thrift * size - thrift_when_dear * excess;
  }

  [[nodiscard]] double of(const Specimen& specimen) const {
    return of(specimen.fitness.first, specimen.cost);
  }

  /// The cost above which a trial is dear.
  std::uint64_t purse;
  double steepness = 1;
};

}  // namespace puzzlesmith::evolve
