#pragma once

#include <optional>
#include <string>
#include <utility>

namespace puzzlesmith::testing {

enum class Fewest { pushes_then_lines, moves_then_pushes };

/// The two least counts of a level of up to 10 rows of 11, or nothing if it has no solution. It
/// tries every single move in order of cost, prunes nothing, and shares no code with the library.
std::optional<std::pair<int, int>> solve_plainly(const std::string& xsb, Fewest fewest);

}  // namespace puzzlesmith::testing
