#pragma once

#include <span>
#include <vector>

#include "core/meter.h"
#include "crossword/grid.h"
#include "puzzlesmith/crossword/check.h"

namespace puzzlesmith::crossword {

/// Those that change one of these entries, in any reading, best first. Too many to hold cut the
/// meter off. Throws std::invalid_argument for a size past the limit.
[[nodiscard]] std::vector<Rogue> find_rogues(const Puzzle& puzzle, const Layout& layout,
                                             const Lexicon& lexicon, std::span<const int> entries,
                                             int most_squares, Meter& meter);

[[nodiscard]] std::vector<int> every_entry(const Layout& layout);

}  // namespace puzzlesmith::crossword
