#pragma once

#include <array>
#include <string>

#include "core/genre.h"
#include "puzzlesmith/nonogram/puzzle.h"

namespace puzzlesmith::nonogram::formats {

inline constexpr std::array<Format, 4> written{{
    {.name = "non",
     .extension = ".non",
     .summary = "Keys and clues, with ==== between puzzles",
     .separator = "====\n"},
    {.name = "xml",
     .extension = ".xml",
     .summary = "The format of webpbn and pbnsolve",
     .header = "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<puzzleset>\n",
     .footer = "</puzzleset>\n",
     .placeholder = "<!-- error -->\n"},
    {.name = "art",
     .summary = "The goal, drawn with # and . or with letters",
     .separator = "====\n"},
    {.name = "line", .summary = "The clues, colours and goal on one line"},
}};

/// What must follow a picture on its line, for it to be read back as it was meant. Often nothing.
[[nodiscard]] std::string picture_tags(const Puzzle& puzzle);

/// Throws InputError if the format would lose the puzzle.
[[nodiscard]] std::string write(const Puzzle& puzzle, const Format& format);

}  // namespace puzzlesmith::nonogram::formats
