#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "puzzlesmith/budget.h"
#include "puzzlesmith/variant/puzzle.h"
#include "puzzlesmith/verdict.h"

namespace puzzlesmith::variant {

/// What the setter meant the puzzle to be.
struct Intent {
  /// By default, the one that is stored with the puzzle, or else any.
  std::optional<Grid> solution{};
  std::uint64_t seed = 0;
  /// So many times the usual work goes into finding a smaller repair.
  std::uint64_t effort = 1;
};

struct Repair {
  /// `unique` if there is a repair, even after a cutoff.
  Verdict verdict = Verdict::unknown;
  std::optional<Sudoku> puzzle{};
  /// Named as in a conflict.
  std::vector<std::string> dropped{};
  std::vector<std::string> added{};
  /// It is proved that no repair drops fewer clues.
  bool fewest_dropped = false;
  /// It is also proved that none which drops so few adds fewer.
  bool smallest = false;
  Cutoff cutoff = Cutoff::none;
};

/// Drops the fewest givens and constraints that leave a solution, and then adds the fewest givens
/// that leave only one. Throws std::invalid_argument if the intended solution does not fill the
/// rows, columns and regions, or the effort is 0.
[[nodiscard]] Repair repair(const Sudoku& sudoku, const Intent& intent = {},
                            const Budget& budget = {});

}  // namespace puzzlesmith::variant
