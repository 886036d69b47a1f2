#pragma once

#include <array>

#include "core/genre.h"
#include "puzzlesmith/logic/puzzle.h"

namespace puzzlesmith::logic {

inline constexpr std::array<Format, 5> formats{{
    {.name = "text",
     .extension = ".logic",
     .summary = "Categories and numbered clues",
     .separator = "\n"},
    {.name = "plain", .summary = "The same, with how each clue was understood", .separator = "\n"},
    {.name = "line", .summary = "The whole puzzle on one line"},
    {.name = "json",
     .summary = "Its parts and the meaning of each clue, for other programs to read"},
    {.name = "asp",
     .extension = ".lp",
     .summary = "An answer-set program, for clingo",
     .is_single = true},
}};

/// "3. Ann owns the dog."
[[nodiscard]] std::string numbered(const Clue& clue);
/// With " | " between its lines.
[[nodiscard]] std::string to_line(const Puzzle& puzzle);
/// With a blank line after it, so that it can be followed by another.
[[nodiscard]] std::string to_document(const Puzzle& puzzle);
/// With a comment under each clue and each ordered category.
[[nodiscard]] std::string to_plain(const Puzzle& puzzle);
[[nodiscard]] std::string to_json(const Puzzle& puzzle);
/// Its answer sets are the solutions: `at(C,I,P)` puts item I of category C in place P.
[[nodiscard]] std::string to_asp(const Puzzle& puzzle);

}  // namespace puzzlesmith::logic
