#include "sudoku/generate/interdependence.h"

#include <algorithm>

#include "sudoku/canvas/digits.h"
#include "sudoku/canvas/minimize.h"
#include "sudoku/canvas/shape.h"
#include "sudoku/canvas/subgrids.h"

namespace puzzlesmith::sudoku {
namespace {

using canvas::Digits;
using canvas::Independence;
using canvas::Orbit;

/// Fills in the grid that should be missed, so that the others can give up clues and come to lean
/// on it, and then drops what it does not need itself.
Digits leaning(Sheet& sheet, Independence fault, const Order& order, canvas::Solver& solver,
               Meter& meter) {
  const canvas::Layout::Shape& shape = order.layout.shape();
  const auto touches = [&](const Orbit& orbit, int grid) {
    return std::ranges::any_of(
        orbit, [&](int cell) { return std::ranges::count(shape.grids_of_cell[cell], grid) > 0; });
  };
  const auto rank = [&](const Orbit& orbit) {
    if (touches(orbit, fault.without)) return 2;
    return touches(orbit, fault.grid) ? 0 : 1;
  };
  std::vector<Orbit> orbits = order.thinning.orbits;
  sheet.random.shuffle(orbits);
  std::ranges::stable_sort(orbits, {}, rank);
  Digits clues = sheet.clues;
  for (const Orbit& orbit : orbits) {
    // A few clues elsewhere give the grids between them room to change too.
    if (rank(orbit) != 2 && sheet.random.below(8) != 0) continue;
    canvas::copy_cells(orbit, sheet.solution, clues);
  }
  canvas::drop_needless(solver, clues, sheet.solution, orbits, order.least_clues, meter);
  return clues;
}

}  // namespace

bool is_one_piece(const canvas::Layout& layout) {
  const canvas::Layout::Shape& shape = layout.shape();
  std::vector<int> reached{0};
  for (std::size_t done = 0; done < reached.size(); ++done) {
    for (const int cell : shape.grids[reached[done]]) {
      for (const int grid : shape.grids_of_cell[cell]) {
        if (std::ranges::count(reached, grid) == 0) reached.push_back(grid);
      }
    }
  }
  return reached.size() == shape.corners.size() && reached.size() > 1;
}

bool entangle(Sheet& sheet, const Order& order, canvas::Solver& solver, Meter& meter) {
  constexpr int most_steps_without_gain = 200;
  const auto faults_of = [&](const Digits& clues) {
    return canvas::find_independence(solver, {order.layout, clues}, sheet.solution, meter);
  };
  std::vector<Independence> faults = faults_of(sheet.clues);
  for (int idle = 0; !faults.empty() && idle < most_steps_without_gain && meter.poll(); ++idle) {
    Digits changed =
        leaning(sheet, faults[sheet.random.below(faults.size())], order, solver, meter);
    std::vector<Independence> left = faults_of(changed);
    if (left.size() > faults.size()) continue;
    if (left.size() < faults.size()) idle = 0;
    sheet.clues = std::move(changed);
    faults = std::move(left);
  }
  return faults.empty();
}

}  // namespace puzzlesmith::sudoku
