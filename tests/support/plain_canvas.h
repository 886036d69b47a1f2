#pragma once

// The plain twin for any layout. It works its houses out from the corners, and only backtracks.

#include <string>
#include <vector>

#include "core/random.h"
#include "puzzlesmith/sudoku/canvas.h"
#include "puzzlesmith/sudoku/text.h"
#include "sudoku/canvas/engine.h"

namespace puzzlesmith::testing {

/// Up to `limit` solutions, sorted.
std::vector<sudoku::canvas::Digits> plain_solutions(const sudoku::canvas::Puzzle& puzzle,
                                                    std::size_t limit);

bool is_solution(const sudoku::canvas::Digits& digits, const sudoku::canvas::Puzzle& puzzle);

/// A solution with each cell kept by that chance.
sudoku::canvas::Puzzle random_puzzle(const sudoku::canvas::Layout& layout, int percent,
                                     Random& random);

/// A name that ends in " x" has diagonals.
sudoku::canvas::Layout layout_called(const std::string& name);

inline const std::vector<std::string> layout_names{
    "samurai", "samurai x", "butterfly", "sohei",       "windmill", "gattai8", "shogun",
    "sumo",    "0,0+4,5",   "0,0+0,10",  "0,0+2,3/2x3", "4x4",      "4x4 x",   "6x6",
    "6x6/3x2", "8x8",       "9x9",       "9x9 x",       "10x10",    "12x12",   "16x16"};

}  // namespace puzzlesmith::testing
