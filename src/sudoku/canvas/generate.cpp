#include <algorithm>
#include <stdexcept>

#include "sudoku/canvas/minimize.h"
#include "sudoku/canvas/random_solution.h"
#include "sudoku/canvas/shape.h"
#include "sudoku/canvas/subgrids.h"

namespace puzzlesmith::sudoku::canvas {
namespace {

class Generator {
 public:
  Generator(const Layout& layout, const Design& design, Meter& meter)
      : layout_(layout),
        design_(design),
        meter_(meter),
        solver_(make_solver(design.engine, layout, meter)),
        order_(orbits_of(layout, design.symmetry)),
        random_(design.seed) {}

  Made run() {
    Digits clues;
    do {
      std::optional<Digits> solution = random_solution(layout_, random_, meter_);
      if (!solution) {
        return {.verdict = meter_.cutoff() == Cutoff::none ? Verdict::none : Verdict::unknown,
                .cutoff = meter_.cutoff()};
      }
      solution_ = std::move(*solution);
      clues = solution_;
      random_.shuffle(order_);
      drop_needless(*solver_, clues, solution_, order_, design_.least_clues, meter_);
    } while (design_.interdependent && !entangle(clues) && meter_.poll());
    return made_of(std::move(clues), meter_);
  }

 private:
  /// Climbs towards interdependence, and says whether it got there before it got stuck.
  bool entangle(Digits& clues) {
    constexpr int most_steps_without_gain = 200;
    std::vector<Independence> faults =
        find_independence(*solver_, {layout_, clues}, solution_, meter_);
    for (int idle = 0; !faults.empty() && idle < most_steps_without_gain && meter_.poll(); ++idle) {
      Digits changed = leaning(clues, faults[random_.below(faults.size())]);
      std::vector<Independence> left =
          find_independence(*solver_, {layout_, changed}, solution_, meter_);
      if (left.size() > faults.size()) continue;
      if (left.size() < faults.size()) idle = 0;
      clues = std::move(changed);
      faults = std::move(left);
    }
    return faults.empty();
  }

  /// Fills in the grid that should be missed, so that the others can give up clues and come to lean
  /// on it, and then drops what it does not need itself.
  Digits leaning(Digits clues, Independence fault) {
    const Layout::Shape& shape = layout_.shape();
    const auto touches = [&](const Orbit& orbit, int grid) {
      return std::ranges::any_of(
          orbit, [&](int cell) { return std::ranges::count(shape.grids_of_cell[cell], grid) > 0; });
    };
    random_.shuffle(order_);
    const auto rank = [&](const Orbit& orbit) {
      if (touches(orbit, fault.without)) return 2;
      return touches(orbit, fault.grid) ? 0 : 1;
    };
    std::ranges::stable_sort(order_, {}, rank);
    for (const Orbit& orbit : order_) {
      // A few clues elsewhere give the grids between them room to change too.
      if (rank(orbit) != 2 && random_.below(8) != 0) continue;
      for (const int cell : orbit) {
        clues[cell] = solution_[cell];
      }
    }
    drop_needless(*solver_, clues, solution_, order_, design_.least_clues, meter_);
    return clues;
  }

  const Layout& layout_;
  const Design& design_;
  Meter& meter_;
  std::unique_ptr<Solver> solver_;
  std::vector<Orbit> order_;
  Random random_;
  Digits solution_;
};

/// Whether every grid can be reached from the first through shared cells.
bool is_connected(const Layout::Shape& shape) {
  std::vector<int> reached{0};
  for (std::size_t done = 0; done < reached.size(); ++done) {
    for (const int cell : shape.grids[reached[done]]) {
      for (const int grid : shape.grids_of_cell[cell]) {
        if (std::ranges::count(reached, grid) == 0) reached.push_back(grid);
      }
    }
  }
  return reached.size() == shape.corners.size();
}

}  // namespace

Made generate(const Layout& layout, const Design& design, const Budget& budget) {
  if (design.interdependent && (layout.corners().size() == 1 || !is_connected(layout.shape()))) {
    throw std::invalid_argument("only grids that overlap can be interdependent");
  }
  Meter meter(budget);
  return Generator(layout, design, meter).run();
}

}  // namespace puzzlesmith::sudoku::canvas
