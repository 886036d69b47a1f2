#pragma once

// Everything for 9x9 Sudoku.

#include "puzzlesmith/sudoku/puzzle.h"
#include "puzzlesmith/sudoku/solve.h"
#include "puzzlesmith/sudoku/text.h"
