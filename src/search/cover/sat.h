#pragma once

#include <span>

#include "search/cover/problem.h"
#include "search/sat/oracle.h"

namespace puzzlesmith::search {

/// A problem in CaDiCaL. What one search learns serves the next.
class SatCover {
 public:
  /// A giant takes seconds to load. If the meter ends that, every search is cut short.
  explicit SatCover(const CoverProblem& problem, Meter* meter = nullptr);

  /// Among the solutions that have all the `required` options and no `forbidden` one.
  [[nodiscard]] Tally search(const CoverGoal& goal, std::span<const int> required = {},
                             std::span<const int> forbidden = {});

 private:
  Oracle oracle_;
  int options_;
  int last_variable_;
  bool is_loaded_ = true;
};

}  // namespace puzzlesmith::search
