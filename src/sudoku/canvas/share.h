#pragma once

#include "core/shares.h"
#include "sudoku/canvas/engine.h"

namespace puzzlesmith::sudoku::canvas {

[[nodiscard]] Count count_share(const Puzzle& puzzle, Share share, std::uint64_t limit,
                                const Budget& budget, Engine engine);

}  // namespace puzzlesmith::sudoku::canvas
