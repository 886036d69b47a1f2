#include "chess/search/cast.h"

namespace puzzlesmith::chess {
namespace {

/// With so many moves to spare, a captor can go nearly anywhere.
constexpr int ample_moves = 8;

}  // namespace

Cast::Cast(const Position& position, Side hunter) : hunter_(hunter) {
  for (const Camp camp : {hunters, prey}) {
    const Position own = position.turn == side_of(camp) ? position : position.passed();
    int man = king_of(camp);
    put(man, {Kind::king, own.our_king});
    for (const Square square : Each{own.ours ^ only(own.our_king)}) {
      put(++man, {own.kind_on(square), square});
    }
  }
  unmoved_ = alive_;
  grant_castling(position.castling);
  if (position.en_passant != 0) passing_ = just(men_[position.en_passant ^ 8]);
}

void Cast::put(int man, Post post) {
  journeys_[man] = &Journeys::of(side_of(camp_of(man)), post);
  posts_[man] = post;
  men_[post.square()] = man;
  alive_ |= just(man);
  unmoved_ &= ~just(man);
}

/// Those who have lost the right keep their shorter journeys until they move, which does no harm.
void Cast::grant_castling(unsigned rights) {
  Squares rooks = 0;
  for (const Square right : Each{rights}) {
    rooks |= only(rook_homes[right]);
  }
  for (const Square corner : Each{rooks}) {
    const Squares own = rooks & Squares{0xFF} << (corner & 56);
    const Square king = king_home_for(corner);
    journeys_[men_[corner]] = &Journeys::with_castling(corner, own);
    journeys_[men_[king]] = &Journeys::with_castling(king, own);
    unmoved_ &= ~just(men_[corner]);
  }
}

void Cast::play(Ply ply, const Position& next) {
  const int man = men_[ply.from];
  const int last_there = men_[ply.to];
  if (ply.type == Ply::Type::en_passant) {
    alive_ &= ~passing_;
  } else if (posts_[last_there].square() == ply.to) {
    alive_ &= ~just(last_there);
  }
  put(man, {ply.kind, ply.to});
  if (ply.type == Ply::Type::castling) {
    const int rook = men_[ply.to > ply.from ? ply.to + 1 : ply.to - 2];
    put(rook, {Kind::rook, static_cast<Square>((ply.from + ply.to) / 2)});
  }
  passing_ = next.en_passant != 0 ? just(man) : 0;
}

bool Cast::can_give_up(Camp camp, const Plan& plan, Moves moves, Moves spare) const {
  Men doomed = plan.doomed & alive_ & men_of(camp);
  if (number_of(doomed) > moves[other(camp)]) return false;
  doomed &= ~passing_;
  if (doomed == 0 || spare[other(camp)] >= ample_moves) return true;
  const Squares range = range_of(other(camp), plan, spare[other(camp)]);
  if (range == 0) return false;
  const int victims = victims_for(camp, plan);
  int left = spare[camp];
  // A pawn that is taken en passant could have stopped on that square in the same move.
  for (const int man : Each{doomed}) {
    const Journeys& journeys = journeys_of(man, victims);
    for (int steps = 0; (journeys.within(steps) & range) == 0; ++steps) {
      if (--left < 0) return false;
    }
  }
  return true;
}

Squares Cast::range_of(Camp camp, const Plan& plan, int spare) const {
  const int victims = victims_for(camp, plan);
  const Men movers = spare > 0 ? alive_ : plan.placed | (plan.away & unmoved_);
  Squares range = 0;
  for (const int man : Each{movers & men_of(camp)}) {
    const Journeys& journeys = journeys_of(man, victims);
    const int moves = spare + static_cast<int>(has(plan.away & unmoved_, man));
    if (has(plan.placed, man)) {
      const Post end = plan.posts[man];
      range |= range_on_way(man, journeys, end, journeys.moves_to(end) + spare);
    } else if (posts_[man].kind() == Kind::pawn) {
      range |= pawn_attacks(journeys.within(moves - 1, Kind::pawn), side_of(camp)) |
               journeys.within(moves, Kind::queen) | journeys.within(moves, Kind::knight);
    } else {
      range |= journeys.within(moves) & ~(moves == 1 ? only(posts_[man].square()) : 0);
    }
  }
  return range;
}

/// Goes back from the end, a move at a time.
Squares Cast::range_on_way(int man, const Journeys& journeys, Post end, int moves) const {
  const Side side = side_of(camp_of(man));
  const Kind kind = end.kind();
  const bool is_pawn = posts_[man].kind() == Kind::pawn;
  const Journeys& back = Journeys::of(side, end);
  const Squares last_rank = side == Side::white ? Squares{0xFF} << 56 : 0xFF;
  Squares as_pawn = kind == Kind::pawn ? only(end.square()) : 0;
  Squares range = 0;
  for (int after = 0; after < moves; ++after) {
    const Squares as_officer = kind == Kind::pawn ? 0 : back.within(after, kind);
    const int before = moves - after;
    const Squares start = before == 1 ? only(posts_[man].square()) : 0;
    range |= journeys.within(before, kind) & as_officer & ~start;
    if (!is_pawn) continue;
    range |= pawn_attacks(journeys.within(before - 1, Kind::pawn), side) & as_pawn;
    const Squares behind = ahead_of(as_pawn | (as_officer & last_rank), other(side));
    as_pawn |= (behind | beside(behind)) & ~end_ranks;
  }
  return range;
}

}  // namespace puzzlesmith::chess
