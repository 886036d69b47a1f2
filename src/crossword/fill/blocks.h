#pragma once

#include "core/meter.h"
#include "puzzlesmith/crossword/generate.h"

namespace puzzlesmith::crossword {

/// Throws std::invalid_argument, with the reason, if no pattern can meet it.
void require_possible(const Design& design);

/// As newspapers have it: 78 for an American 15×15, 140 for a 21×21, and 30 for a British 15×15.
[[nodiscard]] int usual_entries(const Design& design);

/// One attempt at `make_pattern`. Each step of ease makes blocks cheaper, and so the pattern
/// simpler to fill.
[[nodiscard]] std::optional<Puzzle> place_blocks(const Design& design, int ease, std::uint64_t seed,
                                                 Meter& meter);

}  // namespace puzzlesmith::crossword
