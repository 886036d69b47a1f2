#pragma once

#include <string>

#include "puzzlesmith/chess/problem.h"

namespace puzzlesmith::chess {

/// Why the diagram is impossible with this side to move. Empty if it is not.
[[nodiscard]] std::string fault_of(const Diagram& diagram, Side turn);

/// Throws InputError if the change cannot be made.
void apply(const Change& change, Part& part);

/// From 0: "a)", "b)", and so on.
[[nodiscard]] std::string label_of(std::size_t twin);

}  // namespace puzzlesmith::chess
