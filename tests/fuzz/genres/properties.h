#pragma once

// What must hold of some genres' readers, besides what main.cpp asks of all. Each aborts if not.

#include <string_view>

#include "fuzz/checks.h"

namespace puzzlesmith::fuzz {

void try_crossword(std::string_view bytes);
void try_sokoban(std::string_view text);
void try_sudoku(std::string_view text);
void try_variant(std::string_view text);

}  // namespace puzzlesmith::fuzz
