#pragma once

// Solving as a person would: always the easiest step, and never a guess.
//
// Only a puzzle with one solution is solved, since some techniques count on that. These functions
// work on one thread. They throw std::invalid_argument if the clues do not fit the layout, or it
// has more than 64 digits or 8,192 cells.

#include <cstddef>
#include <optional>
#include <string>
#include <vector>

#include "puzzlesmith/sudoku/canvas.h"
#include "puzzlesmith/sudoku/technique.h"

namespace puzzlesmith::sudoku {

struct Rating {
  /// The rest means nothing unless this is `unique`.
  Verdict verdict = Verdict::unknown;
  /// The hardest step on the scale of Sudoku Explainer, by its techniques alone.
  double se = 0;
  /// The puzzle was not finished, so it is at least as hard as this says.
  bool is_lower_bound = false;
  /// Nothing for a full grid.
  std::optional<Technique> hardest{};
  /// Grows with the number of steps, and with how hard each is to find.
  double effort = 0;
  std::size_t steps = 0;
  Cutoff cutoff = Cutoff::none;

  [[nodiscard]] Grade grade() const { return grade_of(se); }
};

[[nodiscard]] Rating rate(const Puzzle& puzzle, const Budget& budget = {});
[[nodiscard]] Rating rate(const canvas::Puzzle& puzzle, const Budget& budget = {});

struct Candidate {
  Cell cell{};
  Digit digit = 0;

  friend bool operator==(const Candidate&, const Candidate&) = default;
};

struct Step;

/// One link of a chain. The first is its assumption.
struct Inference {
  Candidate candidate{};
  bool is_true = false;
  /// The earlier links on which it rests, from 0.
  std::vector<std::size_t> premises{};
  /// Nothing, or the step inside the assumption that gives it.
  std::vector<Step> inner;
  std::string text{};
};

struct Step {
  Technique technique = Technique::last_cell;
  double rating = 0;
  std::optional<Candidate> placed{};
  /// Those that the placed digit rules out are not listed.
  std::vector<Candidate> removed{};
  /// What justifies it: candidates, houses by name, and chains.
  std::vector<Candidate> pattern{};
  std::vector<std::string> houses{};
  std::vector<std::vector<Inference>> chains{};
  /// A sentence, in UTF-8.
  std::string text{};
  /// How many steps were open here. For a single, the cells that any single would fill; otherwise
  /// the different results of steps like this one, with the same rating.
  std::size_t open = 0;
};

struct Explanation {
  /// There are no steps unless this is `unique`.
  Verdict verdict = Verdict::unknown;
  std::vector<Step> steps{};
  /// Whether the steps fill the grid.
  bool is_complete = false;
  Cutoff cutoff = Cutoff::none;

  /// The first step of the highest grade, from 0.
  [[nodiscard]] std::optional<std::size_t> break_in() const;
  /// The steps that had no alternative, except near the end.
  [[nodiscard]] std::vector<std::size_t> bottlenecks() const;
};

/// It uses every technique, so its hardest step may be easier than the rating.
[[nodiscard]] Explanation explain(const Puzzle& puzzle, const Budget& budget = {});
[[nodiscard]] Explanation explain(const canvas::Puzzle& puzzle, const Budget& budget = {});

/// Only the first step.
[[nodiscard]] Explanation hint(const Puzzle& puzzle, const Budget& budget = {});
[[nodiscard]] Explanation hint(const canvas::Puzzle& puzzle, const Budget& budget = {});

}  // namespace puzzlesmith::sudoku
