#pragma once

// What the setter's functions found, as the verbs take it.

#include "core/genre.h"
#include "variant/setting/setting.h"

namespace puzzlesmith::variant {

[[nodiscard]] std::string puzzle_text(const Puzzle& puzzle, Look look);
[[nodiscard]] std::string solution_text(const Puzzle& puzzle, const Grid& solution, Look look);

[[nodiscard]] Evidence evidence_of(const Puzzle& puzzle, const Checked& checked, Look look);
/// What no solver read, and whether the stored solution is one.
[[nodiscard]] Remark remark_on(const Puzzle& puzzle);
[[nodiscard]] Possibilities possibilities_of(const Puzzle& puzzle, const TrueCandidates& candidates,
                                             Look look);
[[nodiscard]] Product product_of(const Produced& made, Look look);
[[nodiscard]] Product product_of(const Puzzle& puzzle, const Needless& needless);
[[nodiscard]] Mended mended_of(const Puzzle& puzzle, const Repaired& repaired, Symmetry symmetry,
                               Look look);

}  // namespace puzzlesmith::variant
