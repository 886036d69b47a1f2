#include "chess/board/checks.h"

namespace puzzlesmith::chess {
namespace {

/// Whether they will have a move that gives no check, after any move of ours that is not a check,
/// a king's move or a rare one.
///
/// A witness is a man of theirs that is on no line with their king, so that it cannot be pinned,
/// and on no line from one of their sliders to our king. It has a single step to an empty square,
/// from which it could not attack our king even on an empty board. Our move can spoil a witness
/// only by landing on one of its two squares, so two that share no square are enough.
bool keeps_a_quiet_move(const Position& position) {
  const Square king = position.our_king;
  const Side them = other(position.turn);
  Squares free = position.theirs & ~rays_of(Kind::queen, position.their_king);
  free &= ~only(position.their_king);
  const Squares aimed = (rays_of(Kind::bishop, king) & position.diagonals) |
                        (rays_of(Kind::rook, king) & position.straights);
  for (const Square slider : Each{aimed & position.theirs}) {
    free &= ~between(king, slider);
  }
  Squares first_step = 0;
  for (const Square from : Each{free}) {
    const Kind kind = position.kind_on(from);
    Squares steps = kind == Kind::pawn ? ahead_of(only(from), them) & ~end_ranks
                                       : attacks_of(kind, them, from, every_square);
    steps &= ~position.taken() & ~attacks_of(kind, position.turn, king, 0) & ~first_step;
    if (steps == 0) continue;
    if (first_step != 0) return true;
    first_step = only(first_of(steps));
  }
  return false;
}

}  // namespace

bool is_mating(const Position& position, Ply ply) {
  const Position next = position.after(ply);
  return !can_move(next) && next.is_check() && !next.is_illegal();
}

/// A man on no line with its king cannot be pinned. If it has a step, we must capture it, or else
/// block it if it is a pawn.
Squares stalemating_squares(const Position& position) {
  const Side them = other(position.turn);
  const Square king = position.their_king;
  Squares wanted = every_square;
  for (const Square from : Each{position.theirs & ~rays_of(Kind::queen, king) & ~only(king)}) {
    if (has(position.pawns, from)) {
      const Squares step = ahead_of(only(from), them) & ~position.taken();
      if (step != 0) wanted &= only(from) | step;
    } else if ((attacks_of(position.kind_on(from), them, from, every_square) & ~position.theirs) !=
               0) {
      wanted &= only(from);
    }
  }
  return wanted;
}

bool can_finish(const Position& position, Goal goal) {
  return any_finish(position, goal, [](Ply) { return true; });
}

bool must_finish(const Position& position, Goal goal) {
  bool has_move = false;
  const bool can_avoid = any_move(position, [&](Ply ply) {
    has_move = true;
    return !has_reached(position.after(ply), goal);
  });
  return has_move && !can_avoid;
}

bool can_compel(const Position& position, Goal goal) {
  const auto compels = [&](Ply ply) { return must_finish(position.after(ply), goal); };
  if (goal == Goal::stalemate || position.is_check() || !keeps_a_quiet_move(position)) {
    return any_move(position, compels);
  }
  return any_king_step(position, compels) || CheckCandidates(position).any([&](Ply ply) {
    return compels(ply) && !position.after(ply).is_illegal();
  });
}

}  // namespace puzzlesmith::chess
