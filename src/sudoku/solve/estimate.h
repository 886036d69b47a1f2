#pragma once

#include <cstdint>

#include "core/meter.h"
#include "puzzlesmith/sudoku/puzzle.h"

namespace puzzlesmith::sudoku {

/// Estimates by sampling alone. `known` solutions have been seen.
[[nodiscard]] Estimate sample_count(const Puzzle& puzzle, std::uint64_t known, std::uint64_t seed,
                                    Meter& meter);

}  // namespace puzzlesmith::sudoku
