#pragma once

// All of the chess problem API.

#include "puzzlesmith/chess/compose.h"
#include "puzzlesmith/chess/problem.h"
#include "puzzlesmith/chess/solve.h"
#include "puzzlesmith/chess/text.h"
