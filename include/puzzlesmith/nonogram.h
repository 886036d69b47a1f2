#pragma once

// Everything for nonograms: puzzles, their files, solving, rating and making them.

#include "puzzlesmith/nonogram/generate.h"
#include "puzzlesmith/nonogram/image.h"
#include "puzzlesmith/nonogram/puzzle.h"
#include "puzzlesmith/nonogram/rate.h"
#include "puzzlesmith/nonogram/repair.h"
#include "puzzlesmith/nonogram/solve.h"
#include "puzzlesmith/nonogram/text.h"
