#pragma once

#include <memory>

#include "core/genre.h"
#include "sudoku/canvas/choices.h"
#include "sudoku/formats/puzzle_list.h"

namespace puzzlesmith::sudoku {

[[nodiscard]] std::unique_ptr<Records> make_records(PuzzleList list,
                                                    const canvas::Choices& choices);

}  // namespace puzzlesmith::sudoku
