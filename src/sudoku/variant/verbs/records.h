#pragma once

#include "core/records_of.h"
#include "variant/verbs/choices.h"

namespace puzzlesmith::variant {

/// In the order of `Form`.
inline constexpr auto formats = std::to_array<Format>({
    {.name = "line", .extension = ".txt", .summary = "its statements, on one line"},
    {.name = "text",
     .extension = ".variant",
     .summary = "a statement on each line, and the grid in rows",
     .separator = "\n",
     .placeholder = "# error\n"},
    {.name = "fpuzzles", .extension = ".json", .summary = "f-puzzles JSON, on one line"},
    {.name = "link", .extension = "", .summary = "a link to f-puzzles"},
    {.name = "sudokupad", .extension = "", .summary = "a link to SudokuPad"},
});

[[nodiscard]] std::unique_ptr<Records> make_records(PuzzleList<Puzzle> list,
                                                    const Choices& choices);

}  // namespace puzzlesmith::variant
