#pragma once

#include <array>
#include <string>

#include "core/genre.h"
#include "puzzlesmith/sudoku/puzzle.h"

namespace puzzlesmith::sudoku {

inline constexpr std::array<Format, 13> formats{{
    {.name = "line", .extension = ".txt", .summary = "one line: 81 characters, 405 for a Samurai"},
    {.name = "zeros", .extension = ".sdm", .summary = "81 digits, with 0 for empty"},
    {.name = "grid", .extension = "", .summary = "nine spaced rows in a frame", .separator = "\n"},
    {.name = "sdk", .extension = ".sdk", .summary = "nine bare rows", .separator = "\n"},
    {.name = "ss", .extension = ".ss", .summary = "Simple Sudoku's rows", .separator = "\n"},
    {.name = "csv", .extension = ".csv", .summary = "nine spreadsheet rows", .separator = "\n"},
    {.name = "json", .extension = ".json", .summary = "an array of nine rows on each line"},
    {.name = "marks", .extension = "", .summary = "a grid of pencil marks", .separator = "\n"},
    {.name = "sukaku", .extension = "", .summary = "729 characters of pencil marks"},
    {.name = "minlex", .extension = "", .summary = "the same line for every disguise of a 9x9"},
    {.name = "grids",
     .extension = "",
     .summary = "a labelled line for each 9x9 grid",
     .separator = "\n"},
    {.name = "dimacs",
     .extension = ".cnf",
     .summary = "clauses for a SAT solver",
     .placeholder = "c error\n"},
    {.name = "opensudoku",
     .extension = ".opensudoku",
     .summary = "OpenSudoku's XML",
     .header = "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<opensudoku>\n",
     .footer = "</opensudoku>\n",
     .placeholder = "  <!-- error -->\n"},
}};

/// As Records::convert.
void write(const Puzzle& puzzle, const Format& format, std::string& out);

// These add no line break.
void write_cells(const Grid& grid, std::string& out, char empty = '.');
void write_sukaku(const Marks& marks, std::string& out);

/// Whether a record's field is as `write_sukaku` gives it, and not the clues of some layout.
[[nodiscard]] inline bool is_marks_field(std::string_view field, std::string_view tags) {
  return field.size() == std::size_t{cell_count} * 9 && tags.empty() &&
         field.find(' ') == std::string_view::npos;
}

/// Such as "147".
[[nodiscard]] std::string digits_in(DigitSet marks);

}  // namespace puzzlesmith::sudoku
