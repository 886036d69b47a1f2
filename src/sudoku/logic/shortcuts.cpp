#include "sudoku/logic/shortcuts.h"

#include "sudoku/logic/chains/shortlist.h"
#include "sudoku/logic/patterns/patterns.h"
#include "sudoku/logic/rate.h"

namespace puzzlesmith::sudoku::logic {
namespace {

/// Likeliest first.
constexpr std::array finders{find_locked,
                             sized<find_hidden_sets, 2>,
                             sized<find_naked_sets, 2>,
                             sized<find_wings, 2>,
                             sized<find_wings, 3>,
                             sized<find_fish, 2>,
                             sized<find_naked_sets, 3>,
                             sized<find_hidden_sets, 3>,
                             sized<find_fish, 3>};

/// A chain has its victim at each end, and two facts for each strong link.
constexpr int most_strong_links = 12;
static_assert(70 + rating_for_weight(2 + 2 * most_strong_links) == Shortcuts::chained_rating);

}  // namespace

bool Shortcuts::take_patterns(Board& board, std::size_t techniques) {
  victims_.clear();
  const Hunt::Taker take = [this](const Finding& finding) {
    victims_.insert(victims_.end(), finding.removed.begin(), finding.removed.end());
    return false;
  };
  Hunt hunt(board, draft_, take);
  for (std::size_t index = 0; index < techniques && victims_.empty(); ++index) {
    finders[index](hunt);
  }
  for (const int victim : victims_) {
    board.remove(victim);
  }
  return !victims_.empty();
}

void Shortcuts::settle(Board& board) {
  do {
    place_singles(board);
  } while (board.unsolved() > 0 && take_patterns(board, finders.size()));
}

int Shortcuts::rating_within(Board board, Ladder& ladder, int ceiling) {
  int most = 0;
  while (board.unsolved() > 0) {
    const Finding* const step =
        ladder.next(board, {.ceiling = ceiling, .floor = settled_rating + 1});
    if (step == nullptr) return ceiling + 1;
    most = std::max(most, step->rating);
    if (most > ceiling) break;
    apply(*step, board);
    settle(board);
  }
  return most;
}

bool Shortcuts::solves_with_chains(Board board) {
  // Only locked digits are taken too, since they plainly last as a chain does.
  constexpr std::size_t only_locked = 1;
  survey_.prepare(board);
  do {
    place_singles(board);
    if (board.unsolved() == 0) return true;
    survey_.list_doomed(board, most_strong_links, victims_);
    for (const int victim : victims_) {
      board.remove(victim);
    }
  } while (!victims_.empty() || take_patterns(board, only_locked));
  return false;
}

}  // namespace puzzlesmith::sudoku::logic
