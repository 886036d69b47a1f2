#pragma once

// What `check` and `rate` say of a problem.

#include "core/report.h"
#include "puzzlesmith/chess/solve.h"

namespace puzzlesmith::chess {

/// Its picture has the cooks and duals in whole lines, for a person.
[[nodiscard]] Report report_of(const Result& result, const Intention& intention);

/// The analysis must be of a sound problem, and whole.
[[nodiscard]] Report rating_of(const Analysis& analysis);

/// Every part's keys or lines, on one line.
[[nodiscard]] std::string keys_field(const Result& result);

}  // namespace puzzlesmith::chess
