#include <CLI/CLI.hpp>
#include <exception>
#include <iostream>

#include "sudoku.h"

int main(int argc, char** argv) try {
  CLI::App app("Times puzzlesmith beside its peers, and checks that their answers agree.");
  app.require_subcommand(1);

  puzzlesmith::bench::SudokuPlan plan;
  CLI::App& sudoku = *app.add_subcommand("sudoku", "9x9 Sudoku");
  sudoku.add_option("sets", plan.sets, "Files of solvable puzzles")->required();
  sudoku.add_option("--tdoku", plan.tdoku, "tdoku as a shared library; may be repeated")
      ->allow_extra_args(false);
  sudoku.add_option("--schoku", plan.schoku, "Schoku's program; may be repeated")
      ->allow_extra_args(false);
  sudoku.add_option("--rounds", plan.rounds, "Rounds to take the median of")
      ->check(CLI::PositiveNumber)
      ->capture_default_str();
  sudoku.add_option("--bulk", plan.bulk, "Puzzles to time the whole command on; 0 skips that")
      ->capture_default_str();
  CLI11_PARSE(app, argc, argv);

  puzzlesmith::bench::run_sudoku(plan);
  return 0;
} catch (const std::exception& error) {
  std::cerr << "puzzlesmith-bench: " << error.what() << '\n';
  return 1;
}
