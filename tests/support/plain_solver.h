#pragma once

// The engines' plain twin. It shares no code and no method with them.

#include <cstddef>
#include <vector>

#include "puzzlesmith/sudoku/puzzle.h"

namespace puzzlesmith::testing {

/// Up to `limit` solutions, sorted.
std::vector<sudoku::Grid> plain_solutions(const sudoku::Puzzle& puzzle, std::size_t limit);

bool is_solution(const sudoku::Grid& grid, const sudoku::Puzzle& puzzle);

}  // namespace puzzlesmith::testing
