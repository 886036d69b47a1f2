#pragma once

// Puzzles that depend only on a seed.

#include <cstdint>
#include <vector>

#include "sudoku/canvas/engine.h"

namespace puzzlesmith::bench {

using Corpus = std::vector<sudoku::canvas::Puzzle>;

[[nodiscard]] Corpus minimal_puzzles(const sudoku::canvas::Layout& layout, std::size_t count,
                                     std::uint64_t seed);

/// Minimal Samurai that cost an engine much work. Each is changed again and again, by adding two
/// clues and minimising, and a change is kept unless it makes the work less.
[[nodiscard]] Corpus bred_against(sudoku::canvas::Engine engine, std::size_t count,
                                  std::uint64_t seed);

}  // namespace puzzlesmith::bench
