#pragma once

#include <optional>

#include "core/meter.h"
#include "core/shares.h"
#include "puzzlesmith/nonogram/solve.h"

namespace puzzlesmith::nonogram {

/// As `check`, but with no conflict, and on a meter that is already running.
[[nodiscard]] Result decide(const Puzzle& puzzle, Meter& meter);

/// Nothing if there is none, or the meter has stopped.
[[nodiscard]] std::optional<Picture> first_solution(const Puzzle& puzzle, Meter& meter);

/// Its one picture has what all the solutions share, and is undecided elsewhere.
[[nodiscard]] Result common_ground(const Puzzle& puzzle, const Budget& budget);

/// Each solution is in one share, which depends only on the puzzle.
[[nodiscard]] Count count_share(const Puzzle& puzzle, Share share, std::uint64_t limit,
                                const Budget& budget);

[[nodiscard]] Estimate estimate_count(const Puzzle& puzzle, std::uint64_t seed,
                                      const Budget& budget);

}  // namespace puzzlesmith::nonogram
