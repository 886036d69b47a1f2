#pragma once

#include "core/random.h"
#include "logic/language/scale.h"
#include "logic/prose/idea.h"
#include "logic/steps/ladder.h"

namespace puzzlesmith::logic {

[[nodiscard]] Solution random_solution(const Puzzle& puzzle, Random& random);

/// Thinks of clues that are true of a solution. Its arguments must outlive it.
class Muse {
 public:
  /// The harder the grade, the fewer clues say outright what goes with what.
  Muse(const Puzzle& puzzle, const Solution& solution, Grade grade, Random& random);

  [[nodiscard]] Idea next();

 private:
  [[nodiscard]] int below(int bound) { return static_cast<int>(random_.below(bound)); }
  [[nodiscard]] int category_but(std::initializer_list<int> taken);
  [[nodiscard]] Item member(int group, int category) const;
  [[nodiscard]] std::optional<Idea> attempt(Idea::Form form, std::span<const int> groups);
  [[nodiscard]] std::optional<Idea> comparison(Idea::Form form, std::span<const int> groups);
  [[nodiscard]] Distance distance_between(int low, int high, int order) const;

  const Puzzle& puzzle_;
  const Solution& solution_;
  Grade grade_;
  Random& random_;
  std::vector<int> orders_;
  std::vector<Scale> scales_;
};

}  // namespace puzzlesmith::logic
