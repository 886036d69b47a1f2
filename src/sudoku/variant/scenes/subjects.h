#pragma once

// The pictures of a variant Sudoku. None of them searches: the verbs bring what was found.

#include <cstddef>
#include <vector>

#include "core/illustration.h"
#include "variant/puzzle.h"

namespace puzzlesmith::variant::scenes {

struct CellDigit {
  Cell cell = 0;
  int digit = 0;
};

/// One step of a solve by logic, on the position before it.
struct StepView {
  /// With the givens.
  Grid filled{};
  Candidates candidates{};
  std::vector<CellDigit> placed{};
  std::vector<CellDigit> removed{};
  std::vector<CellDigit> pattern{};
  /// The cells of the houses or the constraint that it is about.
  Cells about{};
};

/// With its author and its rules in words below it. Pencil marks of its own are always drawn, and
/// `candidates`, if any, in their place.
[[nodiscard]] Drawing picture_of_puzzle(const Puzzle& puzzle, const Candidates& candidates = {});

[[nodiscard]] Drawing picture_of_solution(const Puzzle& puzzle, const Grid& solution);

/// Side by side, and tinted where they differ.
[[nodiscard]] Drawing picture_of_solutions(const Puzzle& puzzle, const Grid& one, const Grid& other);

/// Tints the cells, and those of the constraints at these indices.
[[nodiscard]] Drawing picture_of_conflict(const Puzzle& puzzle, const Cells& cells,
                                          const std::vector<std::size_t>& constraints);

[[nodiscard]] Drawing picture_of_step(const Puzzle& puzzle, const StepView& step);

/// The grid and its marks with no digit, and exactly one cell of margin all round.
[[nodiscard]] Drawing picture_of_board(const Puzzle& puzzle);

/// For a book's "How to play", under a name such as "Killer Sudoku".
[[nodiscard]] Rules rules_of(const Puzzle& puzzle);

}  // namespace puzzlesmith::variant::scenes
