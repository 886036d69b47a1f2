#include "sudoku/solve/engines.h"

#include <algorithm>
#include <atomic>
#include <stdexcept>

#include "core/threads.h"
#include "sudoku/solve/pieces.h"

namespace puzzlesmith::sudoku {
namespace {

/// Below this many solutions, cutting a puzzle up costs more than other threads give.
constexpr std::uint64_t one_thread_solutions = 200'000;
/// Pieces differ hugely in size, so each thread needs many.
constexpr std::size_t pieces_for_thread = 48;

Tally search_in_pieces(const Puzzle& puzzle, std::uint64_t limit, unsigned threads, Meter& meter) {
  const std::vector<Puzzle> pieces =
      cut_into_pieces(puzzle, pieces_for_thread * threads, kernel_for(meter.budget().isa));
  std::atomic<std::uint64_t> solutions = 0;
  std::atomic<bool> cut_short = false;
  std::atomic<std::size_t> next = 0;
  run_in_parallel(threads, threads, [&](std::size_t /*thread*/) {
    for (std::size_t piece = next++; piece < pieces.size(); piece = next++) {
      const Tally tally = meter.poll() ? search_many(pieces[piece], limit, nullptr, meter)
                                       : Tally{.cut_short = true};
      solutions += tally.solutions;
      if (tally.cut_short) cut_short = true;
    }
  });
  return {.solutions = std::min(solutions.load(), limit),
          .cut_short = cut_short && solutions < limit};
}

}  // namespace

void require_limit(std::uint64_t limit) {
  if (limit == 0) throw std::invalid_argument("the limit on solutions must be at least 1");
}

Count count_of(const Tally& tally, std::uint64_t limit, const Meter& meter) {
  const Cutoff cutoff = tally.cut_short ? meter.cutoff() : Cutoff::none;
  return {.solutions = tally.solutions,
          .at_limit = tally.solutions == limit || (tally.cut_short && cutoff == Cutoff::none),
          .cutoff = cutoff};
}

unsigned lane_threads(const Budget& budget) {
  const unsigned threads = usable_threads(budget.threads);
  if (!budget.memory) return threads;
  return std::min<std::size_t>(threads, *budget.memory / kernel_for(budget.isa).batch_bytes);
}

Tally search_few(const Marks& puzzle, std::uint64_t limit, std::span<Grid> kept, Meter& meter) {
  const Kernel& kernel = kernel_for(meter.budget().isa);
  return kernel.search(puzzle, {.limit = limit, .kept = kept, .meter = &meter});
}

Tally search_many(const Puzzle& puzzle, std::uint64_t limit, const Visitor* visit, Meter& meter) {
  const Kernel& kernel = kernel_for(meter.budget().isa);
  if (puzzle.has_pencil_marks() || lane_threads(meter.budget()) == 0) {
    return kernel.search(puzzle.marks(), {.limit = limit, .visit = visit, .meter = &meter});
  }
  Tally tally{.cut_short = true};
  Batch batch{.puzzles = {&puzzle.clues(), 1},
              .tallies = {&tally, 1},
              .limit = limit,
              .visit = visit,
              .meter = &meter};
  kernel.search_batch(batch);
  return tally;
}

Count count_within(const Puzzle& puzzle, std::uint64_t limit, std::span<Grid> kept, Meter& meter) {
  std::uint64_t reach = std::min(limit, solo_solutions);
  Tally tally = search_few(puzzle.marks(), reach, kept, meter);
  while (tally.solutions == reach && reach < limit) {
    const std::uint64_t known = reach;
    const unsigned threads = lane_threads(meter.budget());
    reach = threads > 1 && known == solo_solutions ? std::min(limit, one_thread_solutions) : limit;
    meter.count_up_to(reach);
    tally = known == solo_solutions ? search_many(puzzle, reach, nullptr, meter)
                                    : search_in_pieces(puzzle, reach, threads, meter);
    if (tally.cut_short) {
      return {.solutions = std::max(tally.solutions, known), .cutoff = meter.cutoff()};
    }
  }
  return count_of(tally, limit, meter);
}

}  // namespace puzzlesmith::sudoku
