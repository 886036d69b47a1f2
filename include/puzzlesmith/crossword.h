#pragma once

// All of the crossword genre.

#include "puzzlesmith/crossword/check.h"
#include "puzzlesmith/crossword/generate.h"
#include "puzzlesmith/crossword/puzzle.h"
#include "puzzlesmith/crossword/rate.h"
#include "puzzlesmith/crossword/repair.h"
#include "puzzlesmith/crossword/solve.h"
#include "puzzlesmith/crossword/text.h"
#include "puzzlesmith/crossword/word_list.h"
