#pragma once

// The verbs' answers, in words and fields.

#include "core/genre.h"
#include "core/meter.h"
#include "logic/engine/rules.h"

namespace puzzlesmith::logic {

[[nodiscard]] std::string solution_text(const Solution& solution, const Puzzle& puzzle, Look look);
/// As JSON: each question with its answer.
[[nodiscard]] std::string answers_json(const Solution& solution, const Puzzle& puzzle);
[[nodiscard]] std::string answers_lines(const Solution& solution, const Puzzle& puzzle);
/// Indented, each on a line.
[[nodiscard]] std::string clue_lines(const Selection& clues, const Puzzle& puzzle);
[[nodiscard]] std::vector<std::string> numbers_of(const Selection& clues, const Puzzle& puzzle);

[[nodiscard]] Evidence evidence_of(const Puzzle& puzzle, Look look, Meter& meter);
[[nodiscard]] Possibilities possibilities_of(const Puzzle& puzzle, Look look, Meter& meter);

/// Of a unique puzzle.
[[nodiscard]] Product product_of(const Puzzle& puzzle, Look look);

}  // namespace puzzlesmith::logic
