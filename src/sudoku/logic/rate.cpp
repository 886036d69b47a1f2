#include "sudoku/logic/rate.h"

#include <cmath>

#include "sudoku/logic/patterns/patterns.h"

namespace puzzlesmith::sudoku {
namespace logic {
namespace {

struct Taken {
  Technique technique;
  int rating;
};

/// Takes the easiest step, if there is one. Most are hidden singles, which need no ladder.
std::optional<Taken> advance(Board& board, Ladder& ladder, const Repertoire& repertoire) {
  const Single single = easiest_hidden_single(board);
  if (single.item != none && single.rating <= repertoire.ceiling &&
      single.technique != repertoire.barred) {
    board.place(single.candidate);
    return Taken{single.technique, single.rating};
  }
  const Finding* const finding = ladder.next(board, repertoire);
  if (finding == nullptr) return std::nullopt;
  apply(*finding, board);
  return Taken{finding->technique, finding->rating};
}

/// Whether a board stays stuck without the technique, and a step of it would still help.
bool is_unavoidable(Board board, Ladder& ladder, Taken step) {
  while (advance(board, ladder, {true, step.rating, step.technique})) {
  }
  if (board.unsolved() == 0) return false;
  const std::optional<Taken> next = advance(board, ladder, {true, step.rating});
  return next && next->technique == step.technique;
}

}  // namespace

double effort_of(int rating, int unsolved, int singles) {
  return rating * rating / 100.0 * std::sqrt(unsolved) / (1 + singles);
}

int count_singles(const Board& board) {
  const Geometry& geometry = board.geometry();
  Rows cells(1, geometry.cells());
  int count = 0;
  for_each_in_both(board.singles(), board.singles(), [&](int item) {
    const int cell = geometry.cell_of(geometry.option(item, lowest(board[item])));
    count += has(cells[0], cell) ? 0 : 1;
    add(cells[0], cell);
  });
  return count;
}

void place_singles(Board& board) {
  const ConstRow singles = board.singles();
  for (int word = 0; word < std::ssize(singles); ++word) {
    if (singles[word] == 0) continue;
    const int item = word * 64 + lowest(singles[word]);
    board.place(board.geometry().option(item, lowest(board[item])));
    word = -1;
  }
}

Rating rate(const Position& position, const Budget& budget) {
  Meter meter(budget);
  Rating rating{.verdict = position.verdict(meter), .cutoff = meter.cutoff()};
  if (rating.verdict != Verdict::unique) return rating;
  Board board = position.board();
  Ladder ladder(board.geometry(), meter);
  int most = 0;
  while (board.unsolved() > 0 && !rating.is_lower_bound) {
    const int unsolved = board.unsolved();
    const int singles = count_singles(board);
    const std::optional<Taken> taken = advance(board, ladder, {});
    rating.is_lower_bound = !taken;
    const Taken step = taken.value_or(Taken{ladder.reached(), ladder.reached_rating()});
    if (step.rating > most) rating.hardest = step.technique;
    most = std::max(most, step.rating);
    rating.effort += effort_of(step.rating, unsolved, singles);
    rating.steps += taken ? 1 : 0;
  }
  rating.se = most / 10.0;
  rating.cutoff = rating.is_lower_bound ? meter.cutoff() : Cutoff::none;
  return rating;
}

std::optional<Grade> find_grade(const Position& position, Meter& meter) {
  const Board board = position.board();
  Ladder ladder(board.geometry(), meter);
  const int ceiling = grade_ceilings[static_cast<std::size_t>(Grade::expert)];
  const int rating = rating_within(board, ladder, {.ceiling = ceiling});
  if (meter.cutoff() != Cutoff::none) return std::nullopt;
  return grade_of(rating / 10.0);
}

int rating_within(Board board, Ladder& ladder, const Repertoire& repertoire) {
  int most = 0;
  while (board.unsolved() > 0 && most <= repertoire.ceiling) {
    const std::optional<Taken> taken = advance(board, ladder, repertoire);
    most = std::max(most, taken ? taken->rating : repertoire.ceiling + 1);
  }
  return most;
}

Need need_for(Technique technique, Board board, Ladder& ladder, int ceiling, bool is_last) {
  Board before = board;
  bool is_met = false;
  while (board.unsolved() > 0 && (is_last || !is_met)) {
    if (technique <= Technique::hidden_single || easiest_hidden_single(board).item == none) {
      before = board;
    }
    const std::optional<Taken> taken = advance(board, ladder, {true, ceiling});
    if (!taken || (is_last && taken->technique > technique)) return Need::overshot;
    is_met = is_met || (taken->technique == technique && is_unavoidable(before, ladder, *taken));
  }
  return is_met ? Need::met : Need::unmet;
}

}  // namespace logic

Rating rate(const Puzzle& puzzle, const Budget& budget) {
  return logic::rate(logic::Position(puzzle), budget);
}

Rating rate(const canvas::Puzzle& puzzle, const Budget& budget) {
  return logic::rate(logic::Position(puzzle), budget);
}

}  // namespace puzzlesmith::sudoku
