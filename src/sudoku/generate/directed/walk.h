#pragma once

#include "sudoku/generate/mill.h"

namespace puzzlesmith::sudoku {

/// A directed search for what sampling would seldom find. It goes on until it has a puzzle that
/// meets the order, or until the cutoff, and then gives the nearest that it has seen.
[[nodiscard]] canvas::Made walk(const Order& order, Random random, const Budget& budget);

}  // namespace puzzlesmith::sudoku
