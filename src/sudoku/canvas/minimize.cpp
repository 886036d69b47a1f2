// A clue is needless when no solution of the others has another digit in its cell. That is asked of
// the whole puzzle, never of one grid, so a clue in a shared box is judged like any other.

#include "sudoku/canvas/minimize.h"

#include <algorithm>
#include <stdexcept>

#include "core/random.h"
#include "sudoku/canvas/digits.h"
#include "sudoku/canvas/keep.h"
#include "sudoku/canvas/solve.h"

namespace puzzlesmith::sudoku::canvas {

void drop_needless(Solver& solver, Digits& clues, const Digits& solution,
                   const std::vector<Orbit>& order, std::size_t least_clues, Meter& meter,
                   const std::function<bool(const Digits&)>& is_allowed) {
  std::size_t left = count_clues(clues);
  for (const Orbit& orbit : order) {
    if (clues[orbit[0]] == 0 || left - orbit.size() < least_clues || !meter.poll()) continue;
    Digits fewer = without(clues, orbit);
    if (may_differ(solver, fewer, solution, orbit, meter)) continue;
    if (is_allowed && !is_allowed(fewer)) continue;
    clues = std::move(fewer);
    left -= orbit.size();
  }
}

Made made_of(Digits clues, const Meter& meter) {
  return {.verdict = meter.cutoff() == Cutoff::none ? Verdict::unique : Verdict::unknown,
          .clues = std::move(clues),
          .cutoff = meter.cutoff()};
}

Made minimize(const Puzzle& puzzle, const Pruning& pruning, const Budget& budget, Engine engine) {
  Meter meter(budget);
  const std::unique_ptr<Solver> solver = make_solver(engine, puzzle, meter);
  const std::vector<bool> kept = kept_clues(puzzle, pruning.keep);
  std::vector<Orbit> order = orbits_of(puzzle.layout, pruning.symmetry);
  if (!has_symmetry(puzzle, pruning.symmetry))
    throw std::invalid_argument("the clues lack that symmetry, so it cannot be kept");
  const Result result = check_with(*solver, puzzle, meter);
  if (result.verdict != Verdict::unique)
    return {.verdict = result.verdict, .cutoff = result.cutoff};

  Random(pruning.seed).shuffle(order);
  std::erase_if(order, [&](const Orbit& orbit) {
    return std::ranges::any_of(orbit, [&](int cell) { return kept[cell]; });
  });
  Digits clues = puzzle.clues;
  drop_needless(*solver, clues, result.solutions[0], order, pruning.least_clues, meter);
  return made_of(std::move(clues), meter);
}

Needless find_needless_clues(const Puzzle& puzzle, const std::vector<Cell>& keep,
                             const Budget& budget, Engine engine) {
  Meter meter(budget);
  const std::unique_ptr<Solver> solver = make_solver(engine, puzzle, meter);
  const std::vector<bool> kept = kept_clues(puzzle, keep);
  const Result result = check_with(*solver, puzzle, meter);
  if (result.verdict != Verdict::unique)
    return {.verdict = result.verdict, .cutoff = result.cutoff};

  Needless needless{.verdict = Verdict::unique};
  for (int cell = 0; cell < std::ssize(puzzle.clues) && meter.poll(); ++cell) {
    const Orbit alone{cell};
    if (puzzle.clues[cell] != 0 && !kept[cell] &&
        !may_differ(*solver, without(puzzle.clues, alone), result.solutions[0], alone, meter)) {
      needless.cells.push_back(puzzle.layout.cells()[cell]);
    }
  }
  return meter.cutoff() == Cutoff::none ? needless : Needless{.cutoff = meter.cutoff()};
}

}  // namespace puzzlesmith::sudoku::canvas
