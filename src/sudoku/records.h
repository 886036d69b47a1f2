#pragma once

#include <memory>

#include "core/genre.h"
#include "puzzlesmith/sudoku/canvas.h"
#include "sudoku/formats/puzzle_list.h"

namespace puzzlesmith::sudoku {

[[nodiscard]] std::unique_ptr<Records> make_records(PuzzleList list, const canvas::Design& design);

}  // namespace puzzlesmith::sudoku
