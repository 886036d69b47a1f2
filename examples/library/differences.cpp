// Checks the Sudoku given as an argument, and says where two of its solutions differ.

#include <puzzlesmith/sudoku.h>

#include <iostream>

int main(int argc, char** argv) {
  using namespace puzzlesmith;
  try {
    const auto puzzle = sudoku::parse(argc > 1 ? argv[1] : "");
    const auto result = sudoku::check(puzzle, {.time = Seconds(5)});
    std::cout << to_string(result.verdict) << ':';
    for (const sudoku::Cell cell : result.differing_cells()) {
      std::cout << ' ' << to_string(cell);
    }
    std::cout << '\n';
    return 0;
  } catch (const InputError& error) {
    std::cerr << error.what() << '\n';
    return 2;
  }
}
