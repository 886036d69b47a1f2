#pragma once

// The question that every change to a problem must face: is it sound, with the solutions it had?

#include "chess/study/check.h"

namespace puzzlesmith::chess {

class Trial {
 public:
  /// `before` is the result for the unchanged problem. The meter must outlive the trial.
  Trial(const Result& before, Meter& meter) : before_(before), meter_(meter) {}

  /// False too if the problem is impossible. Throws OutOfBudget. Any thread may ask.
  [[nodiscard]] bool is_passed_by(const Problem& changed) const;

 private:
  const Result& before_;
  Meter& meter_;
};

/// What `Trial` needs to know of a problem.
[[nodiscard]] Result survey(const Problem& problem, Meter& meter);

}  // namespace puzzlesmith::chess
