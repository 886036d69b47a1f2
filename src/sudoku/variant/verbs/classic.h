#pragma once

#include "core/genre.h"
#include "variant/puzzle.h"

namespace puzzlesmith::variant {

/// Takes a record of classic Sudoku. Throws InputError unless it is one grid up to 16x16.
[[nodiscard]] Puzzle from_classic(const Records& records, std::size_t record);

}  // namespace puzzlesmith::variant
