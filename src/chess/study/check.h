#pragma once

#include "chess/search/engine.h"
#include "core/meter.h"
#include "puzzlesmith/chess/solve.h"

namespace puzzlesmith::chess {

/// The public functions, with a choice of engine. It changes no answer.
[[nodiscard]] Result check(const Problem& problem, const Budget& budget, const Options& options,
                           Engine engine);
[[nodiscard]] Analysis solve(const Problem& problem, const Budget& budget, const Options& options,
                             Engine engine);

/// As `check`, within a larger job. If `trees` is not null, it gets one for each part.
[[nodiscard]] Result check_within(const Problem& problem, Meter& meter, const Options& options,
                                  Engine engine = Engine::automatic,
                                  std::vector<Tree>* trees = nullptr);

/// Of each part, in a problem that has so many.
[[nodiscard]] std::uint64_t intended_solutions(const Intention& intention, std::size_t parts);

}  // namespace puzzlesmith::chess
