#pragma once

#include "nonogram/engine/bits.h"
#include "puzzlesmith/nonogram/puzzle.h"

namespace puzzlesmith::nonogram::engine {

/// Finds all that one clue says of its line. `allowed` has a word for each colour, of
/// `limbs_for(length)` limbs, with a bit for each cell that may take it. `kept` gets the same for
/// the colours that some arrangement of the runs uses. False if there is no arrangement.
[[nodiscard]] bool solve_line(const Clue& clue, int length, int colours, const Limb* allowed,
                              Limb* kept);

}  // namespace puzzlesmith::nonogram::engine
