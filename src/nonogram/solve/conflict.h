#pragma once

#include <optional>

#include "core/meter.h"
#include "puzzlesmith/nonogram/solve.h"

namespace puzzlesmith::nonogram {

/// A clue that does not fit its line, or sums that disagree.
[[nodiscard]] std::optional<Conflict> miscount_in(const Puzzle& puzzle);

/// The puzzle must have no solution.
[[nodiscard]] Conflict conflict_in(const Puzzle& puzzle, Meter& meter);

}  // namespace puzzlesmith::nonogram
