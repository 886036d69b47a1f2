#pragma once

// The tree of a solution in words: indented for people, on one line for pipes, and as JSON.

#include "core/reasoning.h"
#include "puzzlesmith/chess/solve.h"

namespace puzzlesmith::chess {

/// Set play, tries, and then the solution, in whole lines.
[[nodiscard]] std::string page_of(const Analysis& analysis);
/// The solution, and then set play and tries if they are wanted.
[[nodiscard]] std::string line_of(const Analysis& analysis, bool has_asides);
/// A list, with an object for each part.
[[nodiscard]] std::string json_of(const Analysis& analysis);

[[nodiscard]] std::vector<Deduction> steps_of(const Analysis& analysis);

/// Of the defences to a move, those that have different continuations.
[[nodiscard]] std::size_t variations_after(const Node& node);

}  // namespace puzzlesmith::chess
