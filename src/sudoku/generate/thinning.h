#pragma once

#include <span>

#include "core/meter.h"
#include "core/random.h"
#include "sudoku/kernel/draft.h"

namespace puzzlesmith::sudoku {

/// A draft that tries the orbits in a random order.
[[nodiscard]] Draft draft_of(const Grid& solution, const Grid& clues, const Thinning& how,
                             Random& random);

/// Tries each orbit of each draft once, and drops its clues if the puzzle stays unique. What is
/// left of a draft depends on nothing but that draft. Works on the calling thread.
///
/// Returns false if the meter cut it short: the drafts are then unique, but may not be minimal.
/// Throws std::invalid_argument for a cell that is off the grid or in two orbits.
[[nodiscard]] bool thin_out(std::span<Draft> drafts, const Thinning& how, Meter& meter);

}  // namespace puzzlesmith::sudoku
