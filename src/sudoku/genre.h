#pragma once

#include "core/genre.h"

namespace puzzlesmith::sudoku {

/// Every size and layout.
extern const Genre genre;
/// The same, but its puzzles are Samurai unless they say otherwise.
extern const Genre samurai_genre;

}  // namespace puzzlesmith::sudoku
