#pragma once

#include <chrono>
#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <vector>

#include "sudoku/canvas/engines/solver.h"

namespace puzzlesmith::sudoku::canvas {

/// Runs a repair's searches and counts their work, so that it ends at the same point on every
/// machine. A unit of work is roughly a nanosecond. There is no limit until the first stage.
class Effort {
 public:
  /// Throws std::invalid_argument if the clues do not fit the layout, which must outlive it.
  Effort(const Puzzle& puzzle, std::uint64_t times_usual, Budget budget);

  /// The searches that follow may take this share of the work that is left.
  void begin_stage(double share);

  /// Counts work done outside the engine, and says whether the stage may go on.
  bool spend(std::uint64_t work);
  [[nodiscard]] bool may_go_on() const { return spent_ < stage_end_ && cutoff_ == Cutoff::none; }

  /// Up to `limit`. Nothing if the search was cut short.
  [[nodiscard]] std::optional<std::vector<Digits>> solutions(const Digits& clues,
                                                             std::uint64_t limit,
                                                             std::span<const Placement> bans = {});
  /// Cells whose clues cannot all hold, of clues that have no solution. Nothing if cut short.
  [[nodiscard]] std::optional<std::vector<int>> conflict(const Digits& clues);

  /// The budget's alone: running out of work is none.
  [[nodiscard]] Cutoff cutoff() const { return cutoff_; }

 private:
  template <class Search>
  void run(std::uint64_t work_for_poll, Search search);

  const Layout& layout_;
  Budget budget_;
  std::chrono::steady_clock::time_point stage_start_ = std::chrono::steady_clock::now();
  std::unique_ptr<Meter> meter_;
  std::unique_ptr<Solver> solver_;
  std::uint64_t query_work_;
  std::uint64_t solution_work_;
  std::uint64_t poll_work_;
  std::uint64_t allowed_;
  std::optional<std::uint64_t> end_;
  std::uint64_t stage_end_ = unlimited;
  std::uint64_t spent_ = 0;
  std::uint64_t last_poll_ = 0;
  Cutoff cutoff_ = Cutoff::none;
};

}  // namespace puzzlesmith::sudoku::canvas
