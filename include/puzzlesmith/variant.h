#pragma once

// Sudoku with further rules: cages, lines, dots, irregular regions and so on, from 4x4 to 16x16.

#include "puzzlesmith/variant/generate.h"
#include "puzzlesmith/variant/puzzle.h"
#include "puzzlesmith/variant/rate.h"
#include "puzzlesmith/variant/repair.h"
#include "puzzlesmith/variant/solve.h"
#include "puzzlesmith/variant/text.h"
