#pragma once

// Solving a variant as a person would. The classic techniques work on its houses, and take turns
// with those that use its rules. Ratings are in tenths: 32 is 3.2.

#include <cstdint>
#include <string_view>
#include <vector>

#include "core/meter.h"
#include "core/reasoning.h"
#include "variant/puzzle.h"

namespace puzzlesmith::variant {

struct Candidate {
  Cell cell = 0;
  int digit = 0;

  friend bool operator==(const Candidate&, const Candidate&) = default;
};

struct Step {
  /// The digits placed before it, and what is left for each cell: in a filled one, its digit.
  Grid grid{};
  Candidates candidates{};
  std::vector<Candidate> placed{};
  /// Those that a placed digit rules out are not listed.
  std::vector<Candidate> removed{};
  /// What justifies it.
  std::vector<Candidate> pattern{};
  /// The cells of the houses or the constraint that it is about.
  Cells about{};
  /// The same in words, with its sentence in `text`.
  Deduction told{};
};

struct Explanation {
  /// There are no steps unless this is `unique`.
  Verdict verdict = Verdict::unknown;
  Cutoff cutoff = Cutoff::none;
  std::vector<Step> steps{};
  bool is_complete = false;
};

[[nodiscard]] Explanation explain(const Puzzle& puzzle, std::uint64_t most_steps,
                                  const Budget& budget);
[[nodiscard]] Walkthrough walkthrough_of(Explanation explanation);

[[nodiscard]] Hardness rate(const Puzzle& puzzle, const Budget& budget);

struct Rated {
  /// Of the hardest step or, if the grid was not filled, the least that the next one could be.
  int rating = 0;
  std::string_view technique = "nothing";
  bool is_solved = false;
  double effort = 0;
  std::size_t steps = 0;
};

/// Takes no step above the ceiling. The puzzle must have a solution, and has only one if it is
/// solved, since no step counts on uniqueness.
[[nodiscard]] Rated rate_within(const Puzzle& puzzle, int ceiling, Meter& meter);

/// The name under which a step would be told, or nothing if there is no such technique.
[[nodiscard]] std::string_view technique_called(std::string_view name);

}  // namespace puzzlesmith::variant
