#pragma once

#include <functional>
#include <optional>

#include "core/meter.h"
#include "evolve/evolution.h"

namespace puzzlesmith::evolve {

struct Goal {
  /// In this run.
  std::optional<std::uint64_t> evaluations{};
  /// The first fitness that the best member should have.
  std::optional<double> target{};
};

enum class Reason { evaluations, target, complete, cutoff };

/// Evolves the set on the meter's threads until the goal is met, the set is complete or the meter
/// ends it. `watch` is called about ten times a second, while nothing else touches the evolution.
/// What it throws ends the run.
Reason run(Evolution& evolution, const Goal& goal, Meter& meter,
           const std::function<void()>& watch = {});

}  // namespace puzzlesmith::evolve
