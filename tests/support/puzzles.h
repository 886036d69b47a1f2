#pragma once

#include <string>
#include <vector>

#include "core/random.h"
#include "puzzlesmith/isa.h"
#include "puzzlesmith/sudoku/puzzle.h"

namespace puzzlesmith::testing {

inline const std::string unique =
    "....3.6....2...1...7...62.86....3..44..915..33..7....12.68...1...1...5....8.5....";
inline const std::string its_solution =
    "894132675562478139173596248619283754427915863385764921256849317941327586738651492";
inline const std::string empty_grid(81, '.');

// Kinds of input that have broken other solvers.
inline const std::string twin_clues = "11" + std::string(79, '.');
inline const std::string crowded_twins =
    ".99..5.1.85.4....2432......1...69.83.9.....6.62.71...9......1945....4.37.4.3..6..";
inline const std::string six_solutions =
    "92..8.65.6..2.43..3..5.9.72.7.953.......7.......6..5....142..3.....31..6.6.7..1..";
inline const std::string buried_conflict =
    ".....5.8....6.1.43..........1.5........1.6...3.......553.....61........4.........";
inline const std::string buried_solutions =
    ".....6....59.....82....8....45........3........6..3.54...325..6..................";

sudoku::Grid random_solution(Random& random);
/// So many cells of a random solution.
sudoku::Grid random_clues(Random& random, int clues);
/// Any kind: near-empty, ordinary, full, with a wrong clue, or noise.
sudoku::Grid random_grid(Random& random);
/// Pencil marks, which usually keep some solution.
sudoku::Marks random_marks(Random& random);

std::vector<Isa> supported_isas();

}  // namespace puzzlesmith::testing
