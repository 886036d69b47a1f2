#include "search/estimate.h"

#include "search/cover/sampling.h"
#include "sudoku/canvas/engines/encoding.h"
#include "sudoku/canvas/shape.h"
#include "sudoku/canvas/solve.h"

namespace puzzlesmith::sudoku::canvas {

Estimate estimate_count(const Puzzle& puzzle, std::uint64_t seed, const Budget& budget) {
  // Each of the sample's hundreds of nodes has a bit for every option.
  constexpr std::size_t most_options = 100'000;
  Meter meter(budget);
  // Sampling a canvas takes seconds, in which counts that multiply get much further.
  const bool goes_further = counts_multiply(puzzle.layout) && !puzzle.layout.has_diagonals();
  const Query query{.clues = puzzle.clues, .limit = search::countable * (goes_further ? 100 : 1)};
  const Count count =
      count_of(make_solver(Engine::tuned, puzzle, meter)->search(query), query.limit, meter);
  if (!count.at_limit) return search::estimate_from(count);
  const std::optional<Encoding> encoding = encode(puzzle.layout, query, meter);
  if (!encoding || encoding->placements.size() > most_options) {
    return search::estimate_from({.solutions = count.solutions, .cutoff = Cutoff::memory});
  }
  return search::sample_covers(encoding->problem, count.solutions, seed, meter);
}

}  // namespace puzzlesmith::sudoku::canvas
