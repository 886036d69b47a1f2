#pragma once

// Quick ways to bound the rating of a plain 9x9 puzzle, for those who need no more than a bound.

#include "sudoku/logic/chains/survey.h"
#include "sudoku/logic/ladder.h"

namespace puzzlesmith::sudoku::logic {

class Shortcuts {
 public:
  /// The hardest technique that `settle` uses.
  static constexpr int settled_rating = 44;
  /// The most that a puzzle is rated if `solves_with_chains`.
  static constexpr int chained_rating = 75;

  /// Takes every step up to the wings. In whatever order they are taken, they end on the same
  /// board, so the solve that `rate` follows passes through it too.
  void settle(Board& board);

  /// As `logic::rating_within`, for a board that is settled and not solved.
  [[nodiscard]] int rating_within(Board board, Ladder& ladder, int ceiling);

  /// Tries to finish with short chains, many at a time. A chain stays as short, or turns into
  /// singles, whatever else is removed. So if these finish, `rate` never needs a longer one.
  [[nodiscard]] bool solves_with_chains(Board board);

 private:
  /// Takes all the steps of the easiest of the first few techniques that has any.
  bool take_patterns(Board& board, std::size_t techniques);

  Survey survey_;
  Finding draft_;
  std::vector<int> victims_;
};

}  // namespace puzzlesmith::sudoku::logic
