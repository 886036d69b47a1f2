#include "sudoku/canvas/share.h"

#include <bitset>
#include <deque>

#include "sudoku/canvas/engines/solver.h"
#include "sudoku/canvas/shape.h"
#include "sudoku/solve/engines.h"

namespace puzzlesmith::sudoku::canvas {
namespace {

using DigitsTaken = std::bitset<256>;

/// The clues with each digit in turn in the tightest cell that has a choice. Nothing if none has.
std::optional<std::vector<Digits>> cut_once(const Layout& layout, const Digits& clues) {
  const Layout::Shape& shape = layout.shape();
  std::vector<DigitsTaken> in_house(shape.houses.size());
  for (std::size_t cell = 0; cell < clues.size(); ++cell) {
    for (const int house : shape.houses_of_cell[cell]) {
      if (clues[cell] != 0) in_house[house].set(clues[cell]);
    }
  }
  std::optional<std::size_t> tightest;
  DigitsTaken most;
  for (std::size_t cell = 0; cell < clues.size(); ++cell) {
    if (clues[cell] != 0) continue;
    DigitsTaken taken;
    for (const int house : shape.houses_of_cell[cell]) {
      taken |= in_house[house];
    }
    const std::size_t choices = layout.digits() - taken.count();
    if (choices == 0) return std::vector<Digits>{};
    if (choices > 1 && (!tightest || taken.count() > most.count())) {
      tightest = cell;
      most = taken;
    }
  }
  if (!tightest) return std::nullopt;
  std::vector<Digits> parts;
  for (int digit = 1; digit <= layout.digits(); ++digit) {
    if (!most[digit]) parts.emplace_back(clues)[*tightest] = digit;
  }
  return parts;
}

std::deque<Digits> cut_clues(const Puzzle& puzzle, std::size_t wanted) {
  std::deque<Digits> pieces{puzzle.clues};
  for (std::size_t cuts = 0; cuts < 4 * wanted && !pieces.empty() && pieces.size() < wanted;
       ++cuts) {
    const auto parts = cut_once(puzzle.layout, pieces.front());
    if (!parts) break;
    pieces.pop_front();
    pieces.insert(pieces.end(), parts->begin(), parts->end());
  }
  return pieces;
}

}  // namespace

Count count_share(const Puzzle& puzzle, Share share, std::uint64_t limit, const Budget& budget,
                  Engine engine) {
  Meter meter(budget);
  const std::unique_ptr<Solver> solver = make_solver(engine, puzzle, meter);
  const std::deque<Digits> pieces = cut_clues(puzzle, share.pieces_wanted(puzzle.clues.size()));
  return count_pieces(pieces, share, limit, [&](const Digits& clues, std::uint64_t most) {
    const Tally tally =
        meter.poll() ? solver->search({.clues = clues, .limit = most}) : Tally{.cut_short = true};
    return count_of(tally, most, meter);
  });
}

}  // namespace puzzlesmith::sudoku::canvas
