#pragma once

#include "core/shares.h"
#include "variant/puzzle.h"

namespace puzzlesmith::variant {

[[nodiscard]] Count count_share(const Puzzle& puzzle, Share share, std::uint64_t limit,
                                const Budget& budget);

}  // namespace puzzlesmith::variant
