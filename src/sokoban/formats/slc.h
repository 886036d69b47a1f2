#pragma once

// SLC, an XML format: <SokobanLevels> has a title and a <LevelCollection>, whose every <Level> has
// an <L> for each row.

#include <deque>
#include <string>
#include <string_view>

#include "core/text/line_reader.h"
#include "sokoban/formats/notes.h"
#include "sokoban/formats/record.h"

namespace puzzlesmith::sokoban {

[[nodiscard]] bool starts_slc(std::string_view text);

/// Takes all the lines. Throws InputError if they are not XML, or are too many.
void read_slc(LineReader& lines, Heading& heading, std::deque<Record>& records);

/// Everything between <SokobanLevels> and the first level.
void write_slc_heading(const Heading& heading, std::string& out);
void write_slc_level(const Entry& entry, std::uint64_t number, std::string& out);

}  // namespace puzzlesmith::sokoban
