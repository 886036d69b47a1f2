#pragma once

#include <cstddef>
#include <string>

#include "puzzlesmith/budget.h"
#include "puzzlesmith/sokoban/level.h"
#include "puzzlesmith/verdict.h"

namespace puzzlesmith::sokoban {

/// Which solution is wanted.
enum class Aim {
  /// The fewest pushes.
  pushes,
  /// The fewest lines among those with the fewest pushes.
  pushes_then_lines,
  /// The fewest moves, and the fewest pushes among those.
  moves,
  /// The first that is found, which takes far less search.
  any,
};

struct Solution {
  /// `solvable`, `none` or `unknown`.
  Verdict verdict = Verdict::unknown;
  /// It goes with `solvable` only for `pushes_then_lines`: the pushes are then the fewest, but the
  /// lines may not be.
  Cutoff cutoff = Cutoff::none;
  /// Empty too for a level that is solved already.
  std::string lurd{};
  /// How many the search expanded, which is the same on every machine. For `none`, it is 0 if no
  /// search was needed.
  std::size_t positions = 0;
};

/// On one thread. The same level always gets the same solution.
[[nodiscard]] Solution solve(const Level& level, const Budget& budget = {}, Aim aim = Aim::pushes);

}  // namespace puzzlesmith::sokoban
