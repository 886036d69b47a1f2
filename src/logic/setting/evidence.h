#pragma once

// A setter's questions about clues. After a cutoff, the meter has it.

#include "core/meter.h"
#include "logic/engine/rules.h"
#include "puzzlesmith/logic/solve.h"

namespace puzzlesmith::logic {

[[nodiscard]] Verdict verdict_of(std::span<const Solution> up_to_two, const Meter& meter);

/// With no conflict.
[[nodiscard]] Result judge(const Rulebook& book, Meter& meter);

/// Of suspects that leave the grid no solution, given some entries that always hold: some that
/// still leave none, with none to spare.
[[nodiscard]] Selection find_conflict(const Rulebook& book, const Selection& suspects,
                                      const Selection& given, const Grid& grid, Meter& meter);

/// The pairs that go together in some solution. `known` is not empty.
[[nodiscard]] Grid find_possible(const Rulebook& book, std::span<const Solution> known,
                                 Meter& meter);

/// Of a unique puzzle: the clues of which any one can go. None of `kept` is listed.
[[nodiscard]] Selection find_needless(const Puzzle& puzzle, const Selection& kept, Meter& meter);

/// Of a unique puzzle: clues that leave it unique, none of them needless but those of `kept`.
[[nodiscard]] Selection find_minimal(const Puzzle& puzzle, const Selection& kept,
                                     std::uint64_t seed, Meter& meter);

[[nodiscard]] bool contains(const Selection& entries, int entry);
[[nodiscard]] Selection without(Selection entries, const Selection& dropped);

/// With only those clues, numbered from 1.
[[nodiscard]] Puzzle with_clues(const Puzzle& puzzle, const Selection& clues);

}  // namespace puzzlesmith::logic
