#pragma once

// Fitness decides who is in the population. Merit decides where an island goes next, and it also
// counts the cost: a lineage that is quick to appraise gets many more tries in the same time. What
// counts as dear rises with the work that the set has done, so a long run outgrows its thrift.

#include <algorithm>
#include <cmath>
#include <cstdint>

#include "core/breeding/species.h"

namespace puzzlesmith::evolve {

class Merit {
 public:
  explicit Merit(std::uint64_t work_done) : affordable_(least_affordable + work_done / shares) {}

  /// On a scale of logarithms, so that a step of 0.01 is worth about 1% of the fitness.
  [[nodiscard]] double of(double first, std::uint64_t cost) const {
    const double size = std::log(static_cast<double>(cost + 1));
    const double excess = std::max(0.0, size - std::log(static_cast<double>(affordable_)));
    return std::log(first + 1) - thrift * size - thrift_when_dear * excess;
  }

  [[nodiscard]] double of(const Specimen& specimen) const {
    return of(specimen.fitness.first, specimen.cost);
  }

  /// The cost up to which a trial is cheap.
  [[nodiscard]] std::uint64_t affordable() const { return affordable_; }

 private:
  static constexpr std::uint64_t least_affordable = 4000;
  static constexpr std::uint64_t shares = 8000;
  /// The powers of the cost by which fitness is divided: for all of it, and for what is dear.
  static constexpr double thrift = 0.06;
  static constexpr double thrift_when_dear = 0.09;

  std::uint64_t affordable_;
};

}  // namespace puzzlesmith::evolve
