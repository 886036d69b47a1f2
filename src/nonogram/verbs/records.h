#pragma once

#include <memory>

#include "core/records_of.h"
#include "puzzlesmith/nonogram/puzzle.h"

namespace puzzlesmith::nonogram {

/// `is_line_solvable` is the aim of a repair.
[[nodiscard]] std::unique_ptr<Records> make_records(PuzzleList<Puzzle> list, bool is_line_solvable);

}  // namespace puzzlesmith::nonogram
