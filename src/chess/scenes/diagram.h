#pragma once

#include "core/illustration.h"
#include "puzzlesmith/chess/solve.h"

namespace puzzlesmith::chess {

/// With its stipulation, head count and twins below it.
[[nodiscard]] Drawing drawing_of(const Problem& problem);

/// The diagram with an arrow for each first move. The caption has the play, or else the evidence.
[[nodiscard]] Illustration illustration_of(const Problem& problem, const Analysis& analysis,
                                           Subject subject);
[[nodiscard]] Feature feature_of(const Problem& problem, const Analysis& analysis);

}  // namespace puzzlesmith::chess
