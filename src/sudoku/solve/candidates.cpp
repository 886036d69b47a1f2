// The digits that appear in some solution. Each search asks for one not yet seen, and a solution
// vouches for 81 at once, so this never lists the solutions.

#include <algorithm>
#include <bit>

#include "puzzlesmith/sudoku/solve.h"
#include "sudoku/solve/engines.h"

namespace puzzlesmith::sudoku {
namespace {

/// Adds a solution's digits to `seen`, and says whether there was one.
bool add_solution(const Marks& puzzle, Marks& seen, Meter& meter) {
  Grid solution;
  if (!meter.poll() || search_few(puzzle, 1, {&solution, 1}, meter).solutions == 0) return false;
  for (std::size_t cell = 0; cell < cell_count; ++cell) {
    seen[cell] |= only(solution[cell]);
  }
  return true;
}

}  // namespace

Candidates find_candidates(const Puzzle& puzzle, const Budget& budget) {
  Meter meter(budget);
  Marks possible = puzzle.marks();
  Marks seen{};
  const bool solvable = add_solution(possible, seen, meter);
  for (std::size_t cell = 0; solvable && cell < cell_count; ++cell) {
    Marks trial = possible;
    do {
      trial[cell] = possible[cell] & ~seen[cell];
    } while (trial[cell] != 0 && add_solution(trial, seen, meter));
    possible[cell] = seen[cell];
  }
  if (meter.cutoff() != Cutoff::none) return {.marks = seen, .cutoff = meter.cutoff()};
  if (!solvable) return {.verdict = Verdict::none};
  const bool unique = std::ranges::all_of(seen, std::has_single_bit<DigitSet>);
  return {.verdict = unique ? Verdict::unique : Verdict::multiple, .marks = seen};
}

}  // namespace puzzlesmith::sudoku
