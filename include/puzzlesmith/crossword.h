#pragma once

// All of the crossword genre.

#include "puzzlesmith/crossword/check.h"
#include "puzzlesmith/crossword/fill.h"
#include "puzzlesmith/crossword/formats.h"
#include "puzzlesmith/crossword/puzzle.h"
#include "puzzlesmith/crossword/word_list.h"
