#pragma once

#include <vector>

namespace puzzlesmith::bench {

struct EvolvingPlan {
  /// For the baseline. Ours gets a thirtieth. 0 leaves that contest out.
  double seconds = 600;
  int seeds = 5;
  /// The baseline's median on each board from an earlier run, which saves running it again.
  std::vector<int> medians;
  int rounds = 5;
};

/// Prints its tables in Markdown.
void run_evolving(const EvolvingPlan& plan);

}  // namespace puzzlesmith::bench
