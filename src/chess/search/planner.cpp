// The flaws that the planner looks for. `remedies.cpp` mends them.

#include "chess/search/planner.h"

#include "chess/board/moves.h"

namespace puzzlesmith::chess {
namespace {

/// At least those squares of a field that their sliders attack, if only `blockers` are in the way.
Squares seen_by_sliders(const Position& board, Squares field, Squares blockers) {
  Squares seen = 0;
  for (const Square from : Each{board.theirs & board.diagonals}) {
    if ((rays_of(Kind::bishop, from) & field) != 0) seen |= bishop_attacks(from, blockers);
  }
  for (const Square from : Each{board.theirs & board.straights}) {
    if ((rays_of(Kind::rook, from) & field) != 0) seen |= rook_attacks(from, blockers);
  }
  return seen;
}

/// Whether one of two checkers can just have left the other's line, or a capture en passant can
/// have opened both.
bool can_check_together(const Position& board, Square one, Square another) {
  const auto origins = [&](Square square) {
    const Kind kind = board.kind_on(square);
    Squares from = rays_of(kind, square);
    if (kind == Kind::pawn || has(end_ranks, square)) {
      const Squares behind = ahead_of(only(square), board.turn);
      from |= behind | beside(behind) | (kind == Kind::pawn ? ahead_of(behind, board.turn) : 0);
    }
    return from;
  };
  const Squares first = path_between(board.our_king, one);
  const Squares second = path_between(board.our_king, another);
  const Squares passing_rank = board.turn == Side::black ? 0xFF00000000 : 0xFF000000;
  return ((origins(one) & second) | (origins(another) & first) |
          (beside(first & passing_rank) & second)) != 0;
}

}  // namespace

Planner::Planner(const Position& start, Side hunter, Goal goal, Moves moves)
    : start_(start.turn == hunter ? start.passed() : start),
      cast_(start, hunter),
      goal_(goal),
      moves_(moves) {
  filling_.fill(Journeys::unreachable);
  const int victims = cast_.victims_for(prey, {});
  Squares reached = 0;
  for (int count = 1; count <= moves[prey]; ++count) {
    for (const int man : Each{cast_.alive() & men_of(prey) & ~just(king_of(prey))}) {
      for (const Square square : Each{cast_.journeys_of(man, victims).within(count) & ~reached}) {
        filling_[square] = count;
        reached |= only(square);
      }
    }
  }
}

std::vector<Plan> Planner::plans_for(Square king, Pulse& pulse, std::size_t most) {
  if (!has(cast_.journeys_of(king_of(prey), 0).within(moves_[prey]), king)) return {};
  pulse_ = &pulse;
  most_plans_ = most;
  plans_.clear();
  trail_.clear();
  barred_ = {};
  const Squares around = rays_of(Kind::king, king);
  barred_[king_of(hunters)].fill(around);
  for (int man = 1; goal_ == Goal::stalemate && man < king_of(prey); ++man) {
    barred_[man][0] = pawn_attacks(only(king), start_.turn);
    for (std::size_t kind = 1; kind < 5; ++kind) {
      barred_[man][kind] = single_steps(static_cast<Kind>(kind), king);
    }
  }
  // A check from next door is never discovered, so its man has made the last move. To do that from
  // home it must go and come back, which no pawn can.
  const Squares stuck = moves_[hunters] < 2 ? every_square : start_.pawns;
  const Squares stale = start_.attackers_of(king, around) & stuck;
  place({.board = start_, .fixed = 0, .plan = {}, .spare = moves_}, king_of(prey),
        {Kind::king, king}, (around & only(start_.their_king)) | stale);
  return std::move(plans_);
}

/// The flaws that are hardest to mend come first.
void Planner::mend(const Sketch& sketch) {
  if (plans_.size() >= most_plans_) return;
  pulse_->beat();
  const std::size_t barred = trail_.size();
  const bool has_flaw =
      goal_ == Goal::mate
          ? mend_double_check(sketch) || mend_field(sketch) || mend_defence(sketch)
          : mend_check(sketch, prey) || mend_freedom(sketch, sketch.fixed) || mend_field(sketch) ||
                mend_absence(sketch) || mend_freedom(sketch, ~sketch.fixed);
  if (!has_flaw && !mend_check(sketch, hunters) && cast_.spare_for(sketch.plan, moves_, prey)) {
    plans_.push_back(sketch.plan);
  }
  for (; trail_.size() > barred; trail_.pop_back()) {
    const auto [man, post] = trail_.back();
    barred_[man][static_cast<std::size_t>(post.kind())] &= ~only(post.square());
  }
}

bool Planner::mend_check(const Sketch& sketch, Camp camp) {
  if (has(sketch.plan.away, king_of(camp))) return false;
  const Position board = camp == prey ? sketch.board : sketch.board.passed();
  const Squares checkers = board.checkers();
  if (checkers == 0) return false;
  const Square checker = first_of(checkers);
  part(sketch, only(checker) | only(board.our_king), path_between(board.our_king, checker));
  return true;
}

/// The king's flights, and in a mate its own square.
bool Planner::mend_field(const Sketch& sketch) {
  const Position& board = sketch.board;
  const Square king = board.our_king;
  Squares open = rays_of(Kind::king, king) & ~board.ours;
  if (goal_ == Goal::mate) open |= only(king);
  open &= ~pawn_attacks(board.pawns & board.theirs, other(board.turn));
  if (!has(sketch.plan.away, king_of(hunters))) open &= ~rays_of(Kind::king, board.their_king);
  for (const Square from : Each{board.knights & board.theirs}) {
    open &= ~rays_of(Kind::knight, from);
  }
  // A line through the king is a check.
  const Squares through = goal_ == Goal::mate ? only(king) : 0;
  const Squares bare = open & ~seen_by_sliders(board, open, sketch.fixed ^ through);
  if (bare != 0) {
    const bool can_hunt = sketch.spare[hunters] > 0 || free_movers(sketch, hunters) != 0;
    if (!can_hunt && moves_to_fill(bare & ~through) > moves_for_filling(sketch)) return true;
    open = bare;
  } else {
    open &= ~seen_by_sliders(board, open, board.taken() ^ through);
    if (open == 0) return false;
  }
  Square flaw = has(open, king) ? king : first_of(open);
  for (const Square square : Each{flaw == king ? 0 : open}) {
    if (filling_[square] > filling_[flaw]) flaw = square;
  }
  attack(sketch, {flaw, sketch.fixed ^ through, every_square, bare});
  fill(sketch, men_of(prey), only(flaw));
  return true;
}

/// Two checks that no one move could give.
bool Planner::mend_double_check(const Sketch& sketch) {
  const Position& board = sketch.board;
  const Squares checkers = board.checkers();
  if (!has_several(checkers)) return false;
  const Square one = first_of(checkers);
  const Square another = first_of(checkers ^ only(one));
  if (can_check_together(board, one, another)) return false;
  part(sketch, only(one) | only(another),
       path_between(board.our_king, one) | path_between(board.our_king, another));
  return true;
}

bool Planner::mend_defence(const Sketch& sketch) {
  std::optional<Ply> defence;
  any_move_to(sketch.board, every_square, [&](Ply ply) {
    defence = ply;
    return has(sketch.fixed, ply.from);
  });
  if (defence) stop(sketch, defence->from, defence->to);
  return defence.has_value();
}

/// A move by one of the prey on these squares, in a sketch without a check. Officers come first.
bool Planner::mend_freedom(const Sketch& sketch, Squares men) {
  const Position& board = sketch.board;
  const Square king = board.our_king;
  men &= board.ours ^ only(king);
  if (men == 0) return false;
  const Squares pinned = board.screens_of(king, board.theirs);
  for (const Squares group : {men & ~board.pawns, men & board.pawns}) {
    for (const Square from : Each{group}) {
      const Kind kind = board.kind_on(from);
      Squares steps = kind == Kind::pawn ? pawn_targets(board, from) & rays_of(Kind::king, from)
                                         : single_steps(kind, from) & ~board.ours;
      // No pin can stop a step along the line to the king.
      const Squares along = has(rays_of(Kind::queen, king), from) ? line_through(king, from) : 0;
      if (has(pinned, from) || (steps & along) != 0) steps &= along;
      if (steps == 0) continue;
      stop(sketch, from, first_of(steps));
      return true;
    }
  }
  return false;
}

/// In a stalemate, each of the prey that goes away must come to rest somewhere.
bool Planner::mend_absence(const Sketch& sketch) {
  const Men away = sketch.plan.away & men_of(prey);
  if (away != 0) fill(sketch, just(first_of(away)), every_square);
  return away != 0;
}

}  // namespace puzzlesmith::chess
