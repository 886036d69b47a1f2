#pragma once

// Everything for logic grids: puzzles, their text, and solving them.

#include "puzzlesmith/logic/puzzle.h"
#include "puzzlesmith/logic/solve.h"
#include "puzzlesmith/logic/text.h"
