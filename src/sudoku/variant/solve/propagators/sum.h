#pragma once

#include <memory>
#include <vector>

#include "variant/solve/propagators/propagator.h"

namespace puzzlesmith::variant {

struct Term {
  Cell cell = 0;
  int factor = 1;
};

/// The digits of some cells, each times a factor, add up to a total.
struct Sum {
  /// No cell is in two, and no factor is 0.
  std::vector<Term> terms{};
  int total = 0;

  /// Adds to the factor of each cell.
  Sum& add(std::span<const Cell> cells, int factor = 1);
};

/// It takes a sum of one term or more.
[[nodiscard]] std::unique_ptr<Propagator> sum_propagator(const Sum& sum, int size,
                                                         const Sight& sight,
                                                         Propagator::Effort effort);

}  // namespace puzzlesmith::variant
