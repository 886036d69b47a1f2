#include <algorithm>

#include "variant/solve/implied/implied.h"
#include "variant/solve/propagators/houses.h"

namespace puzzlesmith::variant {
namespace {

void add_pairs_of_houses(const std::vector<CellSet>& houses, Propagators& propagators) {
  constexpr std::size_t most_houses = 80;
  for (std::size_t one = 0; one < std::min(houses.size(), most_houses); ++one) {
    for (std::size_t other = 0; other < one; ++other) {
      const CellSet shared = houses[one] & houses[other];
      if (shared.empty() || shared.size() < 2) continue;
      propagators.push_back(leftovers_propagator(houses[one] - shared, houses[other] - shared));
    }
  }
}

/// Some lines hold the same digits as any equal number of regions.
void add_leftovers(const Puzzle& puzzle, const std::vector<CellSet>& runs,
                   Propagators& propagators) {
  std::vector<CellSet> regions;
  for (const Cells& region : region_cells(puzzle)) {
    regions.push_back(CellSet::of(region));
  }
  for (const CellSet& run : runs) {
    CellSet covered;
    for (const CellSet& region : regions) {
      if (2 * (region & run).size() > puzzle.size) covered = covered | region;
    }
    const int left = (run - covered).size();
    if (covered.size() == run.size() && run.size() > puzzle.size && left > 0 &&
        left < puzzle.size) {
      propagators.push_back(leftovers_propagator(run - covered, covered - run));
    }
  }
}

}  // namespace

std::vector<CellSet> runs_of_lines(const Model& model) {
  const int size = model.size();
  std::vector<CellSet> runs;
  for (const int base : {0, size}) {
    for (int first = 0; first < size; ++first) {
      CellSet run;
      for (int last = first; last < size; ++last) {
        run = run | model.house_sets()[base + last];
        runs.push_back(run);
      }
    }
  }
  return runs;
}

void add_overlaps(const Puzzle& puzzle, const Model& model, Propagators& propagators) {
  // With chess moves, a digit's few places in a house are often all seen from somewhere.
  const bool has_moves = std::ranges::any_of(puzzle.constraints, [](const Constraint& constraint) {
    return constraint.rule == Rule::anti_knight || constraint.rule == Rule::anti_king;
  });
  if (has_moves) {
    for (const Cells& house : model.houses()) {
      propagators.push_back(claims_propagator(house));
    }
  } else {
    add_pairs_of_houses(model.house_sets(), propagators);
  }
  if (puzzle.regions != default_regions(puzzle.size))
    add_leftovers(puzzle, runs_of_lines(model), propagators);
}

}  // namespace puzzlesmith::variant
