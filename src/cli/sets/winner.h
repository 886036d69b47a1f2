#pragma once

// The end of a run whose fitness is noisy: its best are measured again, and only that is reported.

#include "cli/io/json_line.h"
#include "evolve/evolution.h"

namespace puzzlesmith::cli {

/// It says on standard error what it finds. Nothing if the fitness is exact, or after a cutoff.
[[nodiscard]] std::optional<Winner> confirmed_winner(const evolve::Evolution& evolution,
                                                     Budget budget);

[[nodiscard]] Captions captions_of(const std::optional<Winner>& winner);
void add_winner(JsonLine& json, const Winner& winner);

}  // namespace puzzlesmith::cli
