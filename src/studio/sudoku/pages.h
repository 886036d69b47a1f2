#pragma once

// The pages of Sudoku sets that Sokoban's do not share.

#include "studio/sokoban/warehouse.h"

namespace puzzlesmith::studio {

[[nodiscard]] Response show_sudoku_setup(Warehouse& warehouse, const Request& request);
[[nodiscard]] Response start_sudoku_set(Warehouse& warehouse, const Request& request);
/// A stage, with those that led to it.
[[nodiscard]] Response show_sudoku_stage(Warehouse& warehouse, const Request& request);

}  // namespace puzzlesmith::studio
