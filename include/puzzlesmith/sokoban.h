#pragma once

// Everything for Sokoban: levels, their collections, and solving them.

#include "puzzlesmith/sokoban/level.h"
#include "puzzlesmith/sokoban/replay.h"
#include "puzzlesmith/sokoban/solve.h"
#include "puzzlesmith/sokoban/text.h"
