#pragma once

#include "core/random.h"
#include "nonogram/make/easel.h"

namespace puzzlesmith::nonogram::making {

/// What one search for a second solution may take, in a repair of the usual effort.
inline constexpr std::uint64_t work_of_trial = 300'000;

/// Changes cells until the picture is sound. It chooses them with care while so much work lasts,
/// and after that in bulk. False only if the meter stopped it.
[[nodiscard]] bool mend_greedily(Easel& easel, std::uint64_t work, Random& random);

}  // namespace puzzlesmith::nonogram::making
