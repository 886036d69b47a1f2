#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "puzzlesmith/chess/problem.h"
#include "puzzlesmith/input_error.h"

namespace puzzlesmith::chess {

/// One problem, as FEN with a stipulation, EPD, PGN, Popeye input or Olive YAML. Throws InputError.
[[nodiscard]] Problem parse(std::string_view text);
/// Throws InputError for the first that is faulty.
[[nodiscard]] std::vector<Problem> parse_all(std::string_view text);

/// One line: the FEN, the stipulation, and any twins and intention.
[[nodiscard]] std::string to_string(const Problem& problem);
/// The commands that go between BeginProblem and EndProblem.
[[nodiscard]] std::string to_popeye(const Problem& problem);

/// Such as "#2", "h#2.5" or "ser-h=7". Throws InputError.
[[nodiscard]] Stipulation parse_stipulation(std::string_view text);
[[nodiscard]] std::string to_string(const Stipulation& stipulation);

}  // namespace puzzlesmith::chess
