#pragma once

#include <memory>
#include <span>

#include "search/cover/problem.h"

namespace CaDiCaL {
class Solver;
}

namespace puzzlesmith::search {

/// A problem in CaDiCaL. What one search learns serves the next.
class SatCover {
 public:
  explicit SatCover(const CoverProblem& problem);
  SatCover(const SatCover&) = delete;
  SatCover& operator=(const SatCover&) = delete;
  ~SatCover();

  /// Among the solutions that have all the `required` options and no `forbidden` one.
  [[nodiscard]] Tally search(const CoverGoal& goal, std::span<const int> required = {},
                             std::span<const int> forbidden = {});

 private:
  std::unique_ptr<CaDiCaL::Solver> solver_;
  int options_;
  int last_variable_;
};

}  // namespace puzzlesmith::search
