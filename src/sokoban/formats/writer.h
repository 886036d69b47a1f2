#pragma once

#include <array>
#include <string>
#include <vector>

#include "core/genre.h"
#include "sokoban/formats/notes.h"

namespace puzzlesmith::sokoban {

inline constexpr std::array<Format, 5> formats{{
    {.name = "xsb", .extension = ".xsb", .summary = "the rows, then title, notes and solution"},
    {.name = "sok", .extension = ".sok", .summary = "a title, the rows, notes, a wrapped solution"},
    {.name = "rle", .extension = "", .summary = "as xsb, with run-length rows on one line"},
    {.name = "slc",
     .extension = ".slc",
     .summary = "XML with titles and authors, but no notes or solutions",
     .header = "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<SokobanLevels>\n",
     .footer = "  </LevelCollection>\n</SokobanLevels>\n",
     .placeholder = "    <!-- error -->\n"},
    {.name = "lurd", .extension = ".lurd", .summary = "only the solution that each level has"},
}};

/// With no floor at their ends.
[[nodiscard]] std::vector<std::string> rows_of(const Level& level);

void write(const Heading& heading, const Format& format, std::string& out);
/// As Records::convert. The number, from 1, stands in for a title where the format needs one.
void write(const Entry& entry, std::uint64_t number, const Format& format, std::string& out);

}  // namespace puzzlesmith::sokoban
