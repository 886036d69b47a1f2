#pragma once

#include "chess/search/solver.h"

namespace puzzlesmith::chess {

/// A line of help play or of a series, in which each move has the next as its only child.
[[nodiscard]] Node chain_of(const Position& start, const Stipulation& stipulation, const Line& line,
                            Notation notation);

/// Such as "1.Qf7 Qd8#".
[[nodiscard]] std::string text_of_chain(const Node& first);

/// Throws OutOfBudget.
[[nodiscard]] Tree tree_of(Solver& solver, const Findings& found, Notation notation, Meter& meter);

}  // namespace puzzlesmith::chess
