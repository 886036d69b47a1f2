#pragma once

#include "studio/sets/nursery.h"

namespace puzzlesmith::studio {

/// The form that starts a set of Sudoku, and their breed. The nursery must outlive the routes.
void add_sudoku_sets(Routes& routes, Nursery& nursery);

}  // namespace puzzlesmith::studio
