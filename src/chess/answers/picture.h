#pragma once

// A problem as people see it on a terminal, and the words under a diagram.

#include "core/genre.h"
#include "puzzlesmith/chess/problem.h"

namespace puzzlesmith::chess {

/// As a field, it is `to_string`.
[[nodiscard]] std::string text_of(const Problem& problem, Look look);

/// Such as "h#2, duplex, 2 solutions".
[[nodiscard]] std::string demand_of(const Problem& problem);
/// Such as "(5+3)".
[[nodiscard]] std::string head_count_of(const Diagram& diagram);
/// A line for each twin, such as "b) wKa1 to b2", and for what the diagram cannot show.
[[nodiscard]] std::vector<std::string> notes_on(const Problem& problem);

}  // namespace puzzlesmith::chess
