#pragma once

#include <chrono>

#include "puzzlesmith/budget.h"

namespace puzzlesmith {

/// For a later part of a job that began at `start`.
[[nodiscard]] inline Budget budget_left(Budget budget,
                                        std::chrono::steady_clock::time_point start) {
  if (budget.time) *budget.time -= std::chrono::steady_clock::now() - start;
  return budget;
}

}  // namespace puzzlesmith
