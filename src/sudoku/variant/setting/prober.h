#pragma once

#include <optional>

#include "variant/solve/solver.h"

namespace puzzlesmith::variant {

/// Searches one draft after another, and keeps its solver while only givens and marks change.
class Prober {
 public:
  explicit Prober(Meter& meter) : meter_(meter) {}

  /// A query with no start has the puzzle's own.
  [[nodiscard]] Outcome search(const Puzzle& puzzle, Query query) {
    if (!meter_.poll()) return {.cut_short = true};
    if (!solver_ || puzzle.constraints != constraints_ || puzzle.regions != regions_) {
      solver_.emplace(puzzle);
      constraints_ = puzzle.constraints;
      regions_ = puzzle.regions;
    }
    if (query.start.empty()) query.start = starting_candidates(puzzle);
    return solver_->search(query, meter_);
  }

  [[nodiscard]] Meter& meter() const { return meter_; }
  [[nodiscard]] bool is_cut_off() const { return meter_.cutoff() != Cutoff::none; }

 private:
  Meter& meter_;
  std::optional<Solver> solver_;
  std::vector<Constraint> constraints_;
  std::vector<int> regions_;
};

}  // namespace puzzlesmith::variant
