#pragma once

// How hard a puzzle is for a person, and the steps that one would take, in any genre.

#include <optional>
#include <string>
#include <vector>

#include "core/report.h"
#include "puzzlesmith/verdict.h"

namespace puzzlesmith {

/// Only a puzzle whose verdict is `unique` has one.
struct Hardness {
  Verdict verdict = Verdict::unknown;
  Cutoff cutoff = Cutoff::none;
  /// The scale's name, and a bare number on it.
  std::string_view scale{};
  std::string rating{};
  bool is_lower_bound = false;
  std::string_view grade{};
  /// The hardest.
  std::string_view technique{};
  double effort = 0;
  std::size_t steps = 0;
  /// Stands in for all the above, in a genre that is not rated by its techniques.
  std::optional<Report> report{};
};

struct Deduction {
  /// One link of a chain.
  struct Link {
    /// Such as "r4c7=3".
    std::string candidate;
    bool is_true;
    std::string text;
    /// The earlier links on which it rests, from 0.
    std::vector<std::size_t> premises;
    std::vector<Deduction> inner;
  };

  std::string text;
  std::string_view technique;
  std::string rating;
  /// Its grade, from 0 for the easiest.
  int level = 0;
  /// Candidates, as in a link.
  std::vector<std::string> placed{};
  std::vector<std::string> removed{};
  std::vector<std::string> pattern{};
  std::vector<std::string> houses{};
  std::vector<std::vector<Link>> chains{};
  /// How many steps were open at this point.
  std::size_t open = 0;
  /// Further fields for JSON.
  std::vector<Figure> figures{};
};

struct Walkthrough {
  Verdict verdict = Verdict::unknown;
  Cutoff cutoff = Cutoff::none;
  std::vector<Deduction> steps{};
  bool is_complete = false;
  /// Steps, from 0.
  std::optional<std::size_t> break_in{};
  std::vector<std::size_t> bottlenecks{};
};

}  // namespace puzzlesmith
