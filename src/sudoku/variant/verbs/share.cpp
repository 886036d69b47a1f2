#include "variant/verbs/share.h"

#include <algorithm>
#include <bit>
#include <deque>

#include "variant/solve/solver.h"

namespace puzzlesmith::variant {
namespace {

/// It fills cells in reading order, and drops the pieces that a few guesses show to be empty.
std::deque<Candidates> cut_candidates(const Puzzle& puzzle, std::size_t wanted, Solver& solver,
                                      Meter& meter) {
  std::deque<Candidates> pieces{starting_candidates(puzzle)};
  for (std::size_t cuts = 0;
       cuts < 8 * wanted && !pieces.empty() && pieces.size() < wanted && meter.poll(); ++cuts) {
    Candidates piece = pieces.front();
    const auto cell =
        std::ranges::find_if(piece, [](Digits left) { return std::popcount(left) > 1; });
    if (cell == piece.end()) break;
    pieces.pop_front();
    const Digits open = *cell;
    for (int digit = 1; digit <= puzzle.size; ++digit) {
      *cell = open & only(digit);
      if (*cell == 0) continue;
      const Outcome glance = solver.search({.start = piece, .limit = 1, .guesses = 2}, meter);
      if (glance.cut_short || glance.solutions > 0) pieces.push_back(piece);
    }
  }
  return pieces;
}

}  // namespace

Count count_share(const Puzzle& puzzle, Share share, std::uint64_t limit, const Budget& budget) {
  Meter meter(budget);
  Solver solver(puzzle);
  const std::size_t wanted = share.pieces_wanted(sizeof(Digits) * puzzle.cell_count());
  const std::deque<Candidates> pieces = cut_candidates(puzzle, wanted, solver, meter);
  // Pieces that were cut in haste are not those of the other shards.
  if (meter.cutoff() != Cutoff::none) return {.cutoff = meter.cutoff()};
  return count_pieces(pieces, share, limit, [&](const Candidates& start, std::uint64_t most) {
    const Outcome outcome = solver.search({.start = start, .limit = most}, meter);
    return Count{.solutions = outcome.solutions,
                 .cutoff = outcome.cut_short ? meter.cutoff() : Cutoff::none};
  });
}

}  // namespace puzzlesmith::variant
