#pragma once

#include <memory>

#include "core/genre.h"
#include "sudoku/canvas/choices.h"
#include "sudoku/formats/puzzle_list.h"

namespace puzzlesmith::sudoku::canvas {

[[nodiscard]] std::unique_ptr<Records> make_records(EntryList list, const Choices& choices);

/// What was made, on the entry's layout and in its alphabet.
[[nodiscard]] Product product_of(const Entry& entry, const Made& made, Look look);

/// A puzzle with pencil marks becomes a bad record, since no canvas has them.
[[nodiscard]] EntryList entries_of(const PuzzleList& list, bool diagonals);

}  // namespace puzzlesmith::sudoku::canvas
