#pragma once

// The rules of chess and of each stipulation, square by square, with no table and no pruning. It
// shares no code with the engines.

#include <set>

#include "puzzlesmith/chess/problem.h"

namespace puzzlesmith::testing {

/// Each is a key or a line, with its length in moves.
using ChessSolutions = std::set<std::pair<std::vector<chess::Move>, int>>;

/// The forced answer at the end of a series selfmate or reflexmate is left out.
[[nodiscard]] ChessSolutions solve_by_minimax(const chess::Problem& problem);

}  // namespace puzzlesmith::testing
