#pragma once

#include <span>
#include <vector>

#include "sudoku/generate/order.h"

namespace puzzlesmith::sudoku {

/// A puzzle for each seed, on the budget's threads. Each depends on nothing but the order and its
/// own seed, and has the budget's time to itself.
[[nodiscard]] std::vector<canvas::Made> make_each(const Order& order,
                                                  std::span<const std::uint64_t> seeds,
                                                  const Budget& budget);

}  // namespace puzzlesmith::sudoku
