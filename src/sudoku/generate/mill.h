#pragma once

#include <memory>
#include <optional>
#include <span>
#include <vector>

#include "sudoku/canvas/engines/solver.h"
#include "sudoku/generate/order.h"

namespace puzzlesmith::sudoku {

/// A puzzle with one solution, and the random numbers for what is done to it next.
struct Sheet {
  canvas::Digits solution;
  canvas::Digits clues;
  Random random;
};

/// The bulk work on one order: on the lanes for a plain 9x9, and else a puzzle at a time. Its
/// results mean nothing after a cutoff, except that a sheet stays unique.
class Mill {
 public:
  /// Both must outlive it.
  Mill(const Order& order, Meter& meter);

  /// A full grid. Nothing if the layout has none.
  [[nodiscard]] std::optional<Sheet> fill(Random random);
  void thin(std::span<Sheet> sheets);
  /// Those of the trials that have one solution.
  [[nodiscard]] std::vector<Sheet> sift(const std::vector<canvas::Digits>& trials, Random& random);

  /// The orbits, in the order in which a sheet tries them.
  [[nodiscard]] std::vector<canvas::Orbit> shuffled_orbits(Sheet& sheet) const;
  [[nodiscard]] canvas::Solver& solver() { return *solver_; }
  [[nodiscard]] bool has_lanes() const { return has_lanes_; }

 private:
  const Order& order_;
  Meter& meter_;
  std::unique_ptr<canvas::Solver> solver_;
  bool has_lanes_;
};

}  // namespace puzzlesmith::sudoku
