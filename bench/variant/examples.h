#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "variant/puzzle.h"

namespace puzzlesmith::bench {

/// A puzzle of Interactive Sudoku Solver, with what that solver made of it if it was timed.
struct VariantExample {
  std::string name;
  variant::Puzzle puzzle{};
  double seconds = 0;
  /// Else it was stopped, and found no answer.
  bool is_finished = false;
  /// Up to two.
  std::uint64_t solutions = 0;
  std::uint64_t guesses = 0;
  variant::Grid solution{};
};

struct VariantExamples {
  std::vector<VariantExample> kept;
  /// Those with a rule or a shape of grid that we lack.
  int left_out = 0;
};

/// Reads what iss.mjs writes. Throws std::runtime_error.
[[nodiscard]] VariantExamples read_variant_examples(const std::string& text);

}  // namespace puzzlesmith::bench
