#pragma once

// Changed and new problems, as the verbs take them.

#include "core/genre.h"
#include "puzzlesmith/chess/compose.h"

namespace puzzlesmith::chess {

[[nodiscard]] Product product_of(const Problem& problem, Look look);
/// Stands in for a problem that is not sound, or not known to be.
[[nodiscard]] Product refusal(Verdict verdict, Cutoff cutoff);

[[nodiscard]] Product needless_of(const Problem& problem, const Economy& economy);
[[nodiscard]] Product minimum_of(Problem problem, const Economy& economy, Look look);
[[nodiscard]] Mended mended_of(const Problem& problem, const Repair& repair, Look look);

/// The same for a problem and its mirror image, where neither can castle.
[[nodiscard]] std::uint64_t fingerprint_of(const Problem& problem);

}  // namespace puzzlesmith::chess
