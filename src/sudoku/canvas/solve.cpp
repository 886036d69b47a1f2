#include "sudoku/canvas/solve.h"

#include <algorithm>

#include "sudoku/canvas/conflict.h"

namespace puzzlesmith::sudoku::canvas {

Result check_with(Solver& solver, const Puzzle& puzzle, const Meter& meter) {
  Result result;
  const Visitor keep = [&](const Digits& solution) {
    result.solutions.push_back(solution);
    return true;
  };
  const Count count =
      count_of(solver.search({.clues = puzzle.clues, .limit = 2, .visit = &keep}), 2, meter);
  result.verdict = count.verdict();
  result.cutoff = count.cutoff;
  for (std::size_t cell = 0; result.solutions.size() > 1 && cell < puzzle.clues.size(); ++cell) {
    if (result.solutions[0][cell] != result.solutions[1][cell]) {
      result.differing_cells.push_back(puzzle.layout.cells()[cell]);
    }
  }
  return result;
}

bool may_differ(Solver& solver, Digits clues, const Digits& solution, std::span<const int> cells,
                Meter& meter) {
  for (const int cell : cells) {
    if (clues[cell] != 0) continue;
    if (!meter.poll()) return true;
    const Placement ban{cell, solution[cell]};
    const Tally tally = solver.search({.clues = clues, .bans = {&ban, 1}});
    if (tally.solutions > 0 || tally.cut_short) return true;
    clues[cell] = solution[cell];
  }
  return false;
}

std::vector<Digits> digits_in_solutions(Solver& solver, const Digits& clues, std::size_t at_most,
                                        Meter& meter) {
  std::vector<Digits> seen(clues.size());
  const auto add = [&](const std::optional<Digits>& solution) {
    for (std::size_t cell = 0; solution && cell < seen.size(); ++cell) {
      const auto place = std::ranges::lower_bound(seen[cell], (*solution)[cell]);
      if (place == seen[cell].end() || *place != (*solution)[cell])
        seen[cell].insert(place, (*solution)[cell]);
    }
    return solution.has_value();
  };
  if (!add(solver.any_solution(clues))) return seen;
  Digits known = clues;
  std::vector<Placement> bans;
  for (int cell = 0; cell < std::ssize(clues); ++cell) {
    while (known[cell] == 0 && seen[cell].size() < at_most && meter.poll()) {
      bans.clear();
      for (const Digit digit : seen[cell]) {
        bans.push_back({cell, digit});
      }
      if (!add(solver.any_solution(known, bans))) break;
    }
    if (seen[cell].size() == 1) known[cell] = seen[cell][0];
  }
  return seen;
}

Result check(const Puzzle& puzzle, const Budget& budget, Engine engine) {
  Meter meter(budget);
  const std::unique_ptr<Solver> solver = make_solver(engine, puzzle, meter);
  Result result = check_with(*solver, puzzle, meter);
  if (result.verdict == Verdict::none) {
    result.conflict = find_conflict(puzzle, meter);
    result.cutoff = meter.cutoff();
  }
  return result;
}

Count count(const Puzzle& puzzle, std::uint64_t limit, const Budget& budget, Engine engine) {
  require_limit(limit);
  Meter meter(budget);
  return count_of(
      make_solver(engine, puzzle, meter)->search({.clues = puzzle.clues, .limit = limit}), limit,
      meter);
}

Count for_each_solution(const Puzzle& puzzle, const Visitor& visit, const Budget& budget,
                        Engine engine) {
  Meter meter(budget);
  const Query query{.clues = puzzle.clues, .limit = unlimited, .visit = &visit};
  return count_of(make_solver(engine, puzzle, meter)->search(query), unlimited, meter);
}

}  // namespace puzzlesmith::sudoku::canvas
