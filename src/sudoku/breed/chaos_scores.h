#pragma once

// Chaos ratings are noisy, and the best of many is too high. So a set ranks by scores, and only a
// rating that had no part in choosing its puzzle is called eta.

#include <span>

#include "core/breeding/species.h"
#include "puzzlesmith/sudoku/canvas.h"

namespace puzzlesmith::sudoku::breed {

/// A rough rating and then, if that is of use to the trial, a closer one. Nothing if it is not.
[[nodiscard]] std::optional<double> chaos_score(const canvas::Puzzle& puzzle, std::uint64_t seed,
                                                const std::function<bool(double)>& is_wanted,
                                                const Budget& budget);

/// A play-off among the finalists, and then a rating of its winner, each with fresh seeds.
[[nodiscard]] std::optional<Winner> play_off(std::span<const canvas::Puzzle> finalists,
                                             std::uint64_t seed, const Budget& budget);

}  // namespace puzzlesmith::sudoku::breed
