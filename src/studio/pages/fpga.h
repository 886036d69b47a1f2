#pragma once

#include "studio/studio.h"

namespace puzzlesmith::studio {

/// The page that sends a Sudoku to the hardware solver. It is a client of the API.
void add_fpga_page(Routes& routes, Studio& studio);

}  // namespace puzzlesmith::studio
