#pragma once

// The genre's results, in the forms that the verbs write.

#include "core/genre.h"
#include "puzzlesmith/nonogram/generate.h"
#include "puzzlesmith/nonogram/repair.h"
#include "puzzlesmith/nonogram/solve.h"

namespace puzzlesmith::nonogram {

[[nodiscard]] Evidence evidence_of(const Puzzle& puzzle, const Result& result, Look look);
/// Why there is no solution, and whether the goal contradicts the clues.
[[nodiscard]] Remark remark_on(const Puzzle& puzzle, const Count& count, bool has_evidence);
[[nodiscard]] Hardness hardness_of(const Rating& rating);
[[nodiscard]] Product product_of(const Generated& generated, Look look);
[[nodiscard]] Mended mended_of(const Puzzle& before, const Repair& repair, Look look);

}  // namespace puzzlesmith::nonogram
