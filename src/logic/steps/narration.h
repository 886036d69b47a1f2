#pragma once

#include "core/reasoning.h"
#include "logic/steps/ladder.h"

namespace puzzlesmith::logic {

/// "Clue 3", or "clues 3, 5 and 8".
[[nodiscard]] std::string citation_of(const Selection& clues, const Puzzle& puzzle);
/// Of the last of the steps.
[[nodiscard]] std::string sentence_of(std::span<const Step> steps, const Puzzle& puzzle);

// These are for a unique puzzle.
[[nodiscard]] Hardness rate_walk(const Walk& walk);
[[nodiscard]] Walkthrough narrate(const Walk& walk, const Puzzle& puzzle);

/// As JSON: each is the category and place of one item, then those of the other, from 0.
[[nodiscard]] std::string squares_json(std::span<const Mark> marks, bool are_ticks);

}  // namespace puzzlesmith::logic
