#pragma once

#include <span>
#include <string>

#include "store/history.h"

namespace puzzlesmith::studio {

/// SVG of the best and the worst member over the processing time. It stretches to its place, and
/// takes its colours from the page. Stages fill in the rise of the best between saves.
[[nodiscard]] std::string fitness_chart(std::span<const store::Milestone> milestones,
                                        std::span<const store::Kin> kin, double seconds,
                                        std::string_view unit);

}  // namespace puzzlesmith::studio
