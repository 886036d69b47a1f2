#pragma once

#include <memory>
#include <span>
#include <vector>

#include "core/meter.h"
#include "puzzlesmith/formula.h"

namespace CaDiCaL {
class Solver;
}

namespace puzzlesmith::search {

/// CaDiCaL, held to a meter. What one question teaches it serves the next.
class Oracle {
 public:
  Oracle();
  explicit Oracle(const Formula& formula);
  Oracle(const Oracle&) = delete;
  Oracle& operator=(const Oracle&) = delete;
  ~Oracle();

  void add(std::span<const int> clause);

  /// Makes the next `solve` say `unknown` after so many conflicts.
  void limit_conflicts(int conflicts);
  /// `solvable`, `none`, or `unknown` once the meter says to stop. The meter may be null.
  [[nodiscard]] Verdict solve(Meter* meter, std::span<const int> assumptions = {});
  /// After `solvable`: the values of the first so many variables.
  [[nodiscard]] std::vector<bool> model(int variables) const;
  /// After `none`: whether the proof used this assumption.
  [[nodiscard]] bool blames(int assumption) const;

 private:
  std::unique_ptr<CaDiCaL::Solver> solver_;
};

}  // namespace puzzlesmith::search
