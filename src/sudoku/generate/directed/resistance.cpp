#include "sudoku/generate/directed/resistance.h"

#include <algorithm>

namespace puzzlesmith::sudoku {
namespace {

/// A board that gives way no further counts as so many rounds.
constexpr int rounds_when_stuck = 12;

}  // namespace

int Resistance::of(logic::Board board, std::span<const Digit> solution) {
  const logic::Geometry& geometry = board.geometry();
  int total = 1;
  std::vector<int> refuted;
  shortcuts_.settle(board);
  for (int round = 0; board.unsolved() > 0 && round < rounds_when_stuck; ++round) {
    int left = 0;
    refuted.clear();
    tracer_.reset(board, true);
    for (int cell = 0; cell < geometry.cells(); ++cell) {
      for (const int digit : logic::Each{board.digits(cell) & ~logic::bit(solution[cell] - 1)}) {
        tracer_.assume(logic::truth(geometry.candidate(cell, digit)), {.dynamic = true});
        if (tracer_.propagate()) {
          ++left;
        } else {
          refuted.push_back(geometry.candidate(cell, digit));
        }
        tracer_.finish();
      }
    }
    if (refuted.empty()) return total + left * (rounds_when_stuck - round);
    total += left;
    for (const int candidate : refuted) {
      board.remove(candidate);
    }
    shortcuts_.settle(board);
  }
  return total;
}

int Resistance::usual_for(int rating) {
  // From the medians of rated puzzles. Those above 9.0 are stuck, and above 9.5 stuck at once.
  if (rating <= 90) return std::max(1, 2 * (rating - 65)) + (rating == 90 ? 40 : 0);
  return std::min(650 + 280 * (rating - 91), 2200);
}

}  // namespace puzzlesmith::sudoku
