#pragma once

// Results as fields, JSON and words.

#include "crossword/answers/verdict.h"

namespace puzzlesmith::crossword {

[[nodiscard]] std::string json_of(const Answer& answer);

/// Such as "2 faults, 14 rogues".
[[nodiscard]] std::string summary_of(const Judgement& judgement);
[[nodiscard]] std::string words_of(const Conflict& conflict);

[[nodiscard]] Report report_check(const Puzzle& puzzle, const Judgement& judgement,
                                  const CheckRequest& request, Look look);
[[nodiscard]] Report report_rating(const Puzzle& puzzle, const Rating& rating);
[[nodiscard]] std::vector<Figure> figures_of_fill(const Rating& rating);

/// A puzzle that has been made or changed. As a field, its tags are those of its record.
[[nodiscard]] Product product_of(const Puzzle& puzzle, Verdict verdict, Look look);
[[nodiscard]] Mended report_repair(const Puzzle& puzzle, const Repair& repair, Look look);

/// The same for a grid and its transpose, whatever their clues.
[[nodiscard]] std::uint64_t fingerprint_of(const Puzzle& puzzle);

}  // namespace puzzlesmith::crossword
