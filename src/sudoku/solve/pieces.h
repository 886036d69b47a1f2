#pragma once

#include <cstddef>
#include <vector>

#include "sudoku/kernel/kernel.h"

namespace puzzlesmith::sudoku {

/// About `wanted` puzzles, made by adding clues, that share out this one's solutions between them.
/// The likely largest come first.
[[nodiscard]] std::vector<Puzzle> cut_into_pieces(const Puzzle& puzzle, std::size_t wanted,
                                                  const Kernel& kernel);

}  // namespace puzzlesmith::sudoku
