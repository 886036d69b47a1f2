// Counting, finding and listing the solutions of one puzzle.

#include <array>

#include "puzzlesmith/sudoku/solve.h"
#include "sudoku/solve/engines.h"

namespace puzzlesmith::sudoku {

Count count(const Puzzle& puzzle, std::uint64_t limit, const Budget& budget) {
  require_limit(limit);
  Meter meter(budget);
  return count_within(puzzle, limit, {}, meter);
}

Solution solve(const Puzzle& puzzle, const Budget& budget) {
  Meter meter(budget);
  Grid grid;
  if (search_few(puzzle.marks(), 1, {&grid, 1}, meter).solutions == 1) return {.grid = grid};
  return {.cutoff = meter.cutoff()};
}

Count for_each_solution(const Puzzle& puzzle, const Visitor& visit, const Budget& budget) {
  Meter meter(budget);
  // The first few are held back, since the lane engine would find them again.
  std::array<Grid, solo_solutions> held;
  Tally tally = search_few(puzzle.marks(), held.size(), held, meter);
  if (tally.solutions < held.size()) {
    for (std::uint64_t shown = 0; shown < tally.solutions; ++shown) {
      if (!visit(held[shown])) return {.solutions = shown + 1, .at_limit = true};
    }
  } else {
    meter.count_up_to(unlimited);
    tally = search_many(puzzle, unlimited, &visit, meter);
  }
  return count_of(tally, unlimited, meter);
}

}  // namespace puzzlesmith::sudoku
