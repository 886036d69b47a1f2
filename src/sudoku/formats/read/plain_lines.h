#pragma once

#include <cstddef>

#include "core/text/line_reader.h"
#include "sudoku/formats/puzzle_list.h"

namespace puzzlesmith::sudoku {

/// The fast path for big files. Takes buffered lines for as long as each starts with a field of 81
/// digits and dots, until the list has `wanted` records.
void read_plain_lines(LineReader& lines, std::size_t wanted, PuzzleList& list);

}  // namespace puzzlesmith::sudoku
