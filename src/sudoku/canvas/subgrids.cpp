#include "sudoku/canvas/subgrids.h"

#include <algorithm>

#include "sudoku/canvas/shape.h"
#include "sudoku/canvas/solve.h"
#include "sudoku/solve/engines.h"

namespace puzzlesmith::sudoku::canvas {
namespace {

Subgrids::Alone study_alone(const Layout& single, const Digits& clues, std::uint64_t limit,
                            Engine engine, Meter& meter) {
  const std::unique_ptr<Solver> solver = make_solver(engine, single, meter);
  Subgrids::Alone alone{
      .count = count_of(solver->search({.clues = clues, .limit = limit}), limit, meter)};
  for (const Digits& seen : digits_in_solutions(*solver, clues, 2, meter)) {
    alone.common.push_back(seen.size() == 1 && meter.cutoff() == Cutoff::none ? seen[0] : 0);
  }
  return alone;
}

}  // namespace

std::vector<Independence> find_independence(Solver& solver, const Puzzle& puzzle,
                                            const Digits& solution, Meter& meter) {
  const search::Lists& grids = puzzle.layout.shape().grids;
  std::vector<Independence> found;
  for (int without = 0; without < grids.size(); ++without) {
    Digits clues = puzzle.clues;
    for (const int cell : grids[without]) {
      clues[cell] = 0;
    }
    for (int grid = 0; grid < grids.size(); ++grid) {
      if (grid != without && !may_differ(solver, clues, solution, grids[grid], meter))
        found.push_back({grid, without});
    }
  }
  return found;
}

Subgrids study_subgrids(const Puzzle& puzzle, std::uint64_t limit, const Budget& budget,
                        Engine engine) {
  require_limit(limit);
  Meter meter(budget);
  const std::unique_ptr<Solver> solver = make_solver(engine, puzzle, meter);
  const search::Lists& grids = puzzle.layout.shape().grids;
  Subgrids subgrids;
  const Result result = check_with(*solver, puzzle, meter);
  subgrids.interdependent = result.verdict == Verdict::unique && grids.size() > 1 &&
                            find_independence(*solver, puzzle, result.solutions[0], meter).empty();
  if (meter.cutoff() != Cutoff::none) subgrids.interdependent.reset();

  const Layout single({Cell{}}, puzzle.layout.box(), puzzle.layout.has_diagonals());
  Digits clues(single.cells().size());
  for (int grid = 0; grid < grids.size(); ++grid) {
    std::ranges::transform(grids[grid], clues.begin(),
                           [&](int cell) { return puzzle.clues[cell]; });
    subgrids.grids.push_back(study_alone(single, clues, limit, engine, meter));
  }
  subgrids.cutoff = meter.cutoff();
  return subgrids;
}

}  // namespace puzzlesmith::sudoku::canvas
