// The public solver.

#include "puzzlesmith/logic/solve.h"

#include <algorithm>
#include <stdexcept>

#include "logic/engine/search.h"
#include "logic/setting/counting.h"
#include "logic/setting/evidence.h"
#include "logic/statements.h"

namespace puzzlesmith::logic {

Result check(const Puzzle& puzzle, const Budget& budget) {
  require_well_formed(puzzle);
  Meter meter(budget);
  const Rulebook book(puzzle);
  Result result = judge(book, meter);
  if (result.verdict != Verdict::none) return result;
  const Selection conflict = find_conflict(book, book.all_clues(), {}, Grid(puzzle), meter);
  result.conflict.assign(conflict.begin(), conflict.end());
  result.cutoff = meter.cutoff();
  return result;
}

Count count(const Puzzle& puzzle, std::uint64_t limit, const Budget& budget) {
  require_well_formed(puzzle);
  if (limit == 0) throw std::invalid_argument("the limit must be at least 1");
  Meter meter(budget);
  return count_solutions(Rulebook(puzzle), limit, meter);
}

Count for_each_solution(const Puzzle& puzzle, const std::function<bool(const Solution&)>& visit,
                        const Budget& budget) {
  require_well_formed(puzzle);
  Meter meter(budget);
  const Rulebook book(puzzle);
  const Selection clues = book.all_clues();
  Count count;
  const auto offer = [&](const Solution& solution) {
    ++count.solutions;
    meter.add(1);
    count.at_limit = !visit(solution);
    return !count.at_limit;
  };
  // The first two may need an engine that cannot list.
  const std::vector<Solution> first = find_solutions(book, clues, 2, meter);
  if (std::ranges::all_of(first, offer) && first.size() == 2) {
    Grid grid(puzzle);
    Search search(book, clues, meter);
    static_cast<void>(search.start(grid) && search.explore(grid, [&](const Grid& solved) {
      const Solution solution = solved.solution();
      return solution == first[0] || solution == first[1] || offer(solution);
    }));
  }
  count.cutoff = meter.cutoff();
  return count;
}

}  // namespace puzzlesmith::logic
