#pragma once

// Sokoban's answers, as the verbs want them.

#include <string>
#include <vector>

#include "core/genre.h"
#include "puzzlesmith/sokoban.h"

namespace puzzlesmith::sokoban {

/// Such as "1 push" or "4 pushes".
[[nodiscard]] std::string amount_of(std::size_t number, std::string_view one,
                                    std::string_view many);

/// Pushes, lines, moves and box changes.
[[nodiscard]] std::vector<Figure> figures_of(const Replay& played);
[[nodiscard]] std::string words_of(const Replay& played);

[[nodiscard]] Report report_search(const Level& level, const Solution& solution,
                                   bool wants_evidence, Look look);
/// Of moves that were offered as a solution.
[[nodiscard]] Report report_replay(const Replay& played);
/// The solution is one for `pushes_then_lines`.
[[nodiscard]] Report report_rating(const Entry& entry, const Solution& solution);

/// A level that has been made or changed, and is solvable.
[[nodiscard]] Product product_of(const Entry& entry, Look look);

}  // namespace puzzlesmith::sokoban
