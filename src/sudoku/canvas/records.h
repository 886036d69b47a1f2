#pragma once

#include <memory>

#include "core/genre.h"
#include "sudoku/canvas/choices.h"
#include "sudoku/formats/puzzle_list.h"

namespace puzzlesmith::sudoku::canvas {

[[nodiscard]] std::unique_ptr<Records> make_records(EntryList list, const Choices& choices);

/// A puzzle with pencil marks becomes a bad record, since no canvas has them.
[[nodiscard]] EntryList entries_of(const PuzzleList& list, bool diagonals);

}  // namespace puzzlesmith::sudoku::canvas
