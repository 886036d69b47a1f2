#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "puzzlesmith/input_error.h"
#include "puzzlesmith/logic/puzzle.h"

namespace puzzlesmith::logic {

/// One puzzle. Throws InputError, with line and cause.
[[nodiscard]] Puzzle parse(std::string_view text);
/// All of a collection. Throws InputError at the first fault, or if there is no puzzle.
[[nodiscard]] std::vector<Puzzle> parse_all(std::string_view text);

/// In whole lines. Clues are written as their `text`.
[[nodiscard]] std::string to_string(const Puzzle& puzzle);
/// On one line: "1, red, dog; 2, green, cat".
[[nodiscard]] std::string to_string(const Solution& solution, const Puzzle& puzzle);
/// In plain words that have only one reading.
[[nodiscard]] std::string to_string(const Statement& statement, const Puzzle& puzzle);

}  // namespace puzzlesmith::logic
