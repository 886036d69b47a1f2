#pragma once

#include <cstdint>

#include "puzzlesmith/nonogram/puzzle.h"

namespace puzzlesmith::nonogram {

/// Of its clues. It is the same when the puzzle is turned, mirrored or given other colours.
[[nodiscard]] std::uint64_t fingerprint(const Puzzle& puzzle);

}  // namespace puzzlesmith::nonogram
