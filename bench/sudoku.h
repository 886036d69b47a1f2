#pragma once

#include <string>
#include <vector>

namespace puzzlesmith::bench {

struct SudokuPlan {
  /// Files of puzzles that have a solution.
  std::vector<std::string> sets;
  /// Each peer may come in several builds, of which the fastest counts.
  std::vector<std::string> tdoku;
  std::vector<std::string> schoku;
  int rounds = 7;
  /// The puzzles that the whole command is timed on.
  std::size_t bulk = 1'000'000;
};

/// Prints its tables in Markdown.
void run_sudoku(const SudokuPlan& plan);

}  // namespace puzzlesmith::bench
