#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "puzzlesmith/sudoku/canvas.h"

namespace puzzlesmith::sudoku::canvas {

/// What the setter meant the puzzle to be.
struct Intent {
  /// By default, the greatest that the clues have.
  std::optional<Symmetry> symmetry{};
  /// Without one, any solution will do.
  std::optional<Digits> solution{};
  /// Clues that are never dropped.
  std::vector<Cell> keep{};
  std::uint64_t seed = 0;
  /// The search for a smaller repair ends after so many times the usual work, which is about a
  /// second's for each 9x9 grid. Work is counted and not timed, so the result is repeatable.
  std::uint64_t effort = 1;
};

struct Repair {
  /// `unique` if there is a repair, even after a cutoff. `none` if the clues to keep cannot all
  /// hold, and `unknown` if the cutoff came first.
  Verdict verdict = Verdict::unknown;
  Digits clues{};
  /// A cell whose digit was changed is in both.
  std::vector<Cell> dropped{};
  std::vector<Cell> added{};
  /// One that the repaired clues have.
  Symmetry symmetry = Symmetry::none;
  /// It is proved that no repair drops fewer clues.
  bool fewest_dropped = false;
  /// It is also proved that none which drops so few adds fewer.
  bool smallest = false;
  Cutoff cutoff = Cutoff::none;
};

/// Drops as few clues as it can for the puzzle to have a solution, or the intended one. Then adds
/// as few as it can for it to be unique and have the symmetry. A puzzle that is already unique,
/// with the intended solution if there is one, is left as it is.
///
/// Throws std::invalid_argument if the layout lacks the symmetry, a cell to keep has no clue, or
/// the intended solution is unfinished, breaks a rule or differs from a clue to keep.
[[nodiscard]] Repair repair(const Puzzle& puzzle, const Intent& intent = {},
                            const Budget& budget = {});

}  // namespace puzzlesmith::sudoku::canvas
