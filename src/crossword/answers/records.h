#pragma once

#include <array>
#include <memory>

#include "core/records_of.h"
#include "crossword/answers/choices.h"

namespace puzzlesmith::crossword {

/// In the order of `FileFormat`.
inline constexpr auto formats = std::to_array<Format>({
    {.name = "text",
     .extension = ".txt",
     .summary = "a plain grid, with any fields and clues",
     .separator = "\n"},
    {.name = "line", .extension = "", .summary = "the same on one line"},
    {.name = "xd",
     .extension = ".xd",
     .summary = "the text format of the xd corpus",
     .is_single = true},
    {.name = "ipuz",
     .extension = ".ipuz",
     .summary = "the open JSON format",
     .placeholder = "",
     .is_single = true},
    {.name = "puz",
     .extension = ".puz",
     .summary = "Across Lite",
     .placeholder = "",
     .is_single = true,
     .is_binary = true},
});

using SharedChoices = std::shared_ptr<const Choices>;

[[nodiscard]] std::unique_ptr<Records> records_of(PuzzleList<Puzzle> list, SharedChoices choices);

}  // namespace puzzlesmith::crossword
