#pragma once

// The pictures of a variant Sudoku. None of them searches: each is given what was found.

#include <optional>
#include <string>
#include <vector>

#include "core/illustration.h"
#include "variant/puzzle.h"

namespace puzzlesmith::variant {
struct Step;
}

namespace puzzlesmith::variant::scenes {

/// With its author and its rules in words below it. Pencil marks of its own are always drawn, and
/// `candidates`, if any, in their place.
[[nodiscard]] Drawing picture_of_puzzle(const Puzzle& puzzle, const Candidates& candidates = {});

[[nodiscard]] Drawing picture_of_solution(const Puzzle& puzzle, const Grid& solution);

/// For the back of a book, where it is small: its cages have no sums, and it has
/// no mark that is only writing.
[[nodiscard]] Drawing picture_of_answer(const Puzzle& puzzle, const Grid& solution);

/// Side by side, and tinted where they differ.
[[nodiscard]] Drawing picture_of_solutions(const Puzzle& puzzle, const Grid& one,
                                           const Grid& other);

/// With these cells tinted.
[[nodiscard]] Drawing picture_of_conflict(const Puzzle& puzzle, const Cells& cells);

[[nodiscard]] Drawing picture_of_step(const Puzzle& puzzle, const Step& step);

/// The grid and its marks with no digit, and exactly one cell of margin all round.
[[nodiscard]] Drawing picture_of_board(const Puzzle& puzzle);

struct Sentence {
  std::string text;
  /// Of a mark that words alone would not pick out.
  std::optional<Drawing> sample{};
};

/// Those under its picture.
[[nodiscard]] std::vector<Sentence> rules_in_words(const Puzzle& puzzle);

/// For a book's "How to play", under a name such as "Killer Sudoku".
[[nodiscard]] Rules rules_of(const Puzzle& puzzle);

}  // namespace puzzlesmith::variant::scenes
