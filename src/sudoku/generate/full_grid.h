#pragma once

#include "core/random.h"
#include "puzzlesmith/sudoku/puzzle.h"

namespace puzzlesmith::sudoku {

/// Any of the 6.7e21 grids can come out, though not all are equally likely.
[[nodiscard]] Grid random_full_grid(Random& random);

}  // namespace puzzlesmith::sudoku
