#pragma once

#include <cstdint>
#include <vector>

#include "puzzlesmith/budget.h"
#include "puzzlesmith/nonogram/puzzle.h"
#include "puzzlesmith/verdict.h"

namespace puzzlesmith::nonogram {

struct RepairOptions {
  /// Uniqueness is not enough: line logic must find the picture.
  bool is_line_solvable = false;
  std::uint64_t seed = 0;
  /// So many times the usual work.
  std::uint64_t effort = 1;
};

struct Repair {
  /// `unique`; `none` if there is neither a goal nor a solution to start from; or `unknown`.
  Verdict verdict = Verdict::unknown;
  Cutoff cutoff = Cutoff::none;
  /// Its goal is its solution.
  Puzzle puzzle{};
  /// The cells that have another colour now.
  std::vector<Cell> flips{};
  /// It is proved that no fewer flips would do.
  bool is_smallest = false;
};

/// Changes as few cells as it can of the goal or, if there is none, of the first solution. The
/// clues are then those of the new picture. It ends after a fixed amount of work, so its answer is
/// the same on every machine.
[[nodiscard]] Repair repair(const Puzzle& puzzle, const RepairOptions& options = {},
                            const Budget& budget = {});

}  // namespace puzzlesmith::nonogram
