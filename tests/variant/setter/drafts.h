#pragma once

// Small random puzzles, and their solutions by the plain backtracker.

#include "../sample_puzzles.h"
#include "variant/setting/setting.h"

namespace puzzlesmith::variant {

inline std::vector<Grid> plain_solutions(const Puzzle& puzzle) {
  return obeying(puzzle, PlainFiller(puzzle).grids);
}

inline Grid random_filling(const Puzzle& puzzle, Random& random) {
  const Budget budget;
  Meter meter(budget);
  return Prober(meter).search(puzzle, {.limit = 1, .seed = random.below(unlimited)}).examples.at(0);
}

/// Its constraints are of any rule, and mostly true of the grid. So are its givens.
inline Puzzle random_draft(const Grid& grid, int size, int constraints, int givens,
                           Random& random) {
  Puzzle puzzle = blank_puzzle(size);
  for (int left = constraints; left > 0; --left) {
    const Rule rule = rules()[random.below(rules().size())].rule;
    Constraint constraint = ConstraintSampler(puzzle, random).obeyed_by(rule, grid);
    if (std::ranges::count(puzzle.constraints, constraint) == 0) {
      puzzle.constraints.push_back(std::move(constraint));
    }
  }
  for (int left = givens; left > 0; --left) {
    const auto cell = random.below(grid.size());
    puzzle.givens[cell] = grid[cell];
  }
  return puzzle;
}

inline Puzzle random_4x4(int constraints, int givens, Random& random) {
  return random_draft(random_filling(blank_puzzle(4), random), 4, constraints, givens, random);
}

}  // namespace puzzlesmith::variant
