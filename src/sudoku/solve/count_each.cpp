// Many puzzles at once. The lanes take them all with no clock but with bounded effort. The few
// that need more are then counted alone, each under its own deadline.

#include <algorithm>
#include <mutex>
#include <stdexcept>

#include "core/threads.h"
#include "puzzlesmith/sudoku/solve.h"
#include "sudoku/solve/engines.h"

namespace puzzlesmith::sudoku {
namespace {

constexpr std::uint64_t shared_solutions = 1024;
constexpr std::uint64_t shared_patience = 4096;
/// Keeps the lanes' puzzle numbers within 32 bits, and the tallies in cache.
constexpr std::size_t largest_batch = 16384;
/// Fewer puzzles than this are not worth a thread of the lane engine.
constexpr std::size_t smallest_batch = 24;

void search_together(std::span<const Grid> puzzles, std::uint64_t limit, const Budget& budget,
                     std::span<Grid> solutions, std::span<Tally> tallies) {
  const Kernel& kernel = kernel_for(budget.isa);
  if (puzzles.size() < smallest_batch) return;
  const Budget untimed{.stop = budget.stop};
  Meter meter(untimed);
  Batch batch{.puzzles = puzzles,
              .tallies = tallies,
              .solutions = solutions,
              .limit = limit,
              .meter = &meter,
              .patience = shared_patience};
  const unsigned threads =
      std::min<std::size_t>(lane_threads(budget), 1 + puzzles.size() / kernel.lanes);
  run_in_parallel(threads, threads, [&](std::size_t /*thread*/) { kernel.search_batch(batch); });
  if (batch.has_bad_digit) throw std::invalid_argument("a Sudoku clue is above 9");
}

void count_batch(std::span<const Grid> puzzles, std::uint64_t limit, const Budget& budget,
                 std::span<Grid> solutions, std::span<Count> counts) {
  const std::uint64_t reach = std::min(limit, shared_solutions);
  std::vector<Tally> tallies(puzzles.size(), Tally{.cut_short = true});
  search_together(puzzles, reach, budget, solutions, tallies);

  const std::uint64_t outgrown = reach < limit ? reach : unlimited;
  std::vector<std::size_t> left;
  for (std::size_t index = 0; index < puzzles.size(); ++index) {
    const Tally& tally = tallies[index];
    counts[index] = {.solutions = tally.solutions, .at_limit = tally.solutions == limit};
    if (tally.cut_short || tally.solutions == outgrown) left.push_back(index);
  }

  run_in_parallel(budget.threads, left.size(), [&](std::size_t position) {
    const std::size_t index = left[position];
    const Puzzle puzzle(puzzles[index]);
    Meter meter(budget);
    const auto kept = solutions.empty() ? solutions : solutions.subspan(index, 1);
    counts[index] = budget.stop.stop_requested() ? Count{.cutoff = Cutoff::stop}
                                                 : count_within(puzzle, limit, kept, meter);
  });
}

}  // namespace

std::vector<Count> count_each(std::span<const Grid> puzzles, std::uint64_t limit,
                              const Budget& budget, std::span<Grid> solutions) {
  require_limit(limit);
  if (!solutions.empty() && solutions.size() != puzzles.size()) {
    throw std::invalid_argument("there must be a place for each puzzle's solution, or for none");
  }
  // Loops nested with one number of threads share those threads, and so the memory too.
  Budget shared = budget;
  shared.threads = std::max(lane_threads(budget), 1U);
  std::mutex reporting;
  if (budget.progress) {
    shared.progress = [&](const Progress& progress) {
      const std::scoped_lock lock(reporting);
      budget.progress(progress);
    };
  }
  std::vector<Count> counts(puzzles.size());
  const std::size_t batches = (puzzles.size() + largest_batch - 1) / largest_batch;
  run_in_parallel(shared.threads, batches, [&](std::size_t batch) {
    const std::size_t first = batch * largest_batch;
    const std::size_t size = std::min(largest_batch, puzzles.size() - first);
    count_batch(puzzles.subspan(first, size), limit, shared,
                solutions.empty() ? solutions : solutions.subspan(first, size),
                std::span(counts).subspan(first, size));
  });
  return counts;
}

}  // namespace puzzlesmith::sudoku
