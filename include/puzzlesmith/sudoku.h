#pragma once

// Everything for Sudoku: 9x9, and in `canvas` overlapping grids and other sizes.

#include "puzzlesmith/sudoku/canvas.h"
#include "puzzlesmith/sudoku/formula.h"
#include "puzzlesmith/sudoku/generate.h"
#include "puzzlesmith/sudoku/logic.h"
#include "puzzlesmith/sudoku/minlex.h"
#include "puzzlesmith/sudoku/puzzle.h"
#include "puzzlesmith/sudoku/repair.h"
#include "puzzlesmith/sudoku/solve.h"
#include "puzzlesmith/sudoku/text.h"
