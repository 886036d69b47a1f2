#pragma once

#include <string>
#include <vector>

#include "core/genre.h"
#include "puzzlesmith/crossword/puzzle.h"

namespace puzzlesmith::crossword {

/// The grid as a field, or for a terminal, where faults are red and warnings yellow.
[[nodiscard]] std::string picture_of(const Puzzle& puzzle, Look look,
                                     const std::vector<int>& faults = {},
                                     const std::vector<int>& warnings = {});

}  // namespace puzzlesmith::crossword
