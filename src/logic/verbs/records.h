#pragma once

#include "core/records_of.h"
#include "puzzlesmith/logic/puzzle.h"

namespace puzzlesmith::logic {

/// `kept` has the numbers of the clues that may not be dropped.
[[nodiscard]] std::unique_ptr<Records> make_records(PuzzleList<Puzzle> list,
                                                    std::vector<int> kept = {});

}  // namespace puzzlesmith::logic
