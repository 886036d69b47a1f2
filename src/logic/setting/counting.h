#pragma once

#include "core/meter.h"
#include "core/shares.h"
#include "logic/engine/rules.h"

namespace puzzlesmith::logic {

[[nodiscard]] Count count_solutions(const Rulebook& book, std::uint64_t limit, Meter& meter,
                                    Share share = {});
[[nodiscard]] Estimate estimate_solutions(const Rulebook& book, std::uint64_t seed, Meter& meter);

}  // namespace puzzlesmith::logic
