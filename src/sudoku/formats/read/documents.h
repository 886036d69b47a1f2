#pragma once

// The forms that are read whole. Each reader takes the document's first line and reads the rest.

#include <string_view>

#include "core/text/line_reader.h"
#include "sudoku/formats/puzzle_list.h"

namespace puzzlesmith::sudoku {

/// Not for a lone row of numbers in brackets, which is read as any other row.
[[nodiscard]] bool starts_json(std::string_view line);
void read_json(std::string_view first_line, LineReader& lines, PuzzleList& list);

[[nodiscard]] bool starts_xml(std::string_view line);
void read_opensudoku(std::string_view first_line, LineReader& lines, PuzzleList& list);

/// Adds a record for text that must be a whole puzzle, or its rows. A fault starts with `context`.
void add_embedded(std::string_view text, std::uint64_t line, std::string_view context,
                  PuzzleList& list);

/// Throws InputError if the document outgrows `largest_text`.
void append_line(std::string& document, std::string_view text, std::uint64_t first_line);

}  // namespace puzzlesmith::sudoku
