#pragma once

#include "core/genre.h"

namespace puzzlesmith::sudoku {

extern const Genre genre;

}  // namespace puzzlesmith::sudoku
