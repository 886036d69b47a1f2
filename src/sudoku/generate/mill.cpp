#include "sudoku/generate/mill.h"

#include <algorithm>

#include "puzzlesmith/sudoku/solve.h"
#include "sudoku/canvas/digits.h"
#include "sudoku/canvas/minimize.h"
#include "sudoku/canvas/random_solution.h"
#include "sudoku/canvas/solve.h"
#include "sudoku/generate/full_grid.h"

namespace puzzlesmith::sudoku {

Mill::Mill(const Order& order, Meter& meter)
    : order_(order),
      meter_(meter),
      solver_(canvas::make_solver(order.engine, order.layout, meter)),
      has_lanes_(order.is_plain && order.engine == canvas::Engine::tuned) {}

std::optional<Sheet> Mill::fill(Random random) {
  if (order_.is_plain) {
    const Grid grid = random_full_grid(random);
    return Sheet{{grid.begin(), grid.end()}, {grid.begin(), grid.end()}, random};
  }
  const std::optional<canvas::Digits> grid = canvas::random_solution(order_.layout, random, meter_);
  return grid ? std::optional(Sheet{*grid, *grid, random}) : std::nullopt;
}

std::vector<canvas::Orbit> Mill::shuffled_orbits(Sheet& sheet) const {
  std::vector<canvas::Orbit> orbits = order_.thinning.orbits;
  sheet.random.shuffle(orbits);
  return orbits;
}

void Mill::thin(std::span<Sheet> sheets) {
  if (!has_lanes_) {
    for (Sheet& sheet : sheets) {
      canvas::drop_needless(*solver_, sheet.clues, sheet.solution, shuffled_orbits(sheet),
                            order_.thinning.least_clues, meter_);
    }
    return;
  }
  std::vector<Draft> drafts;
  drafts.reserve(sheets.size());
  for (Sheet& sheet : sheets) {
    drafts.push_back(draft_of(canvas::grid_of(sheet.solution), canvas::grid_of(sheet.clues),
                              order_.thinning, sheet.random));
  }
  static_cast<void>(thin_out(drafts, order_.thinning, meter_));
  for (std::size_t index = 0; index < sheets.size(); ++index) {
    std::ranges::copy(drafts[index].clues, sheets[index].clues.begin());
  }
}

std::vector<Sheet> Mill::sift(const std::vector<canvas::Digits>& trials, Random& random) {
  std::vector<Count> counts;
  if (has_lanes_) {
    std::vector<Grid> grids(trials.size());
    std::ranges::transform(trials, grids.begin(), canvas::grid_of);
    const Budget& budget = meter_.budget();
    counts = count_each(
        grids, 2, {.memory = budget.memory, .stop = budget.stop, .threads = 1, .isa = budget.isa});
  }
  std::vector<Sheet> sheets;
  for (std::size_t index = 0; index < trials.size(); ++index) {
    if (has_lanes_ && counts[index].verdict() != Verdict::unique) continue;
    canvas::Result result = canvas::check_with(*solver_, {order_.layout, trials[index]}, meter_);
    if (result.verdict != Verdict::unique) continue;
    sheets.push_back(
        {std::move(result.solutions[0]), trials[index], Random(random.below(unlimited))});
  }
  return sheets;
}

}  // namespace puzzlesmith::sudoku
