#pragma once

// Chooses the engine, and the threads, for a job on one puzzle.

#include <cstdint>
#include <span>

#include "core/meter.h"
#include "sudoku/kernel/kernel.h"

namespace puzzlesmith::sudoku {

/// Below this many solutions, the solo engine is done before the lanes would have filled.
inline constexpr std::uint64_t solo_solutions = 64;

/// Throws std::invalid_argument for 0.
void require_limit(std::uint64_t limit);

/// A search that was cut short, though not by the meter, was stopped by its visitor: at a limit.
[[nodiscard]] Count count_of(const Tally& tally, std::uint64_t limit, const Meter& meter);

/// The threads that the budget lets run the lane engine. With 0, the solo engine must do.
[[nodiscard]] unsigned lane_threads(const Budget& budget);

/// On the solo engine.
[[nodiscard]] Tally search_few(const Marks& puzzle, std::uint64_t limit, std::span<Grid> kept,
                               Meter& meter);

/// On one thread of the lane engine, unless the puzzle or the budget rules that out.
[[nodiscard]] Tally search_many(const Puzzle& puzzle, std::uint64_t limit, const Visitor* visit,
                                Meter& meter);

/// Moves on to a stronger method each time the count outgrows one.
[[nodiscard]] Count count_within(const Puzzle& puzzle, std::uint64_t limit, std::span<Grid> kept,
                                 Meter& meter);

}  // namespace puzzlesmith::sudoku
