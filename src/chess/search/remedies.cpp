// The ways in which the planner changes a sketch to mend a flaw.

#include "chess/search/planner.h"

namespace puzzlesmith::chess {

void Planner::Sketch::lift(Squares squares) {
  for (Squares* set : {&board.ours, &board.theirs, &board.pawns, &board.knights, &board.diagonals,
                       &board.straights}) {
    *set &= ~squares;
  }
}

void Planner::Sketch::put(Camp camp, Post post) {
  const Square square = post.square();
  const auto if_among = [&](Squares kinds) {
    return (kinds >> static_cast<int>(post.kind()) & 1) << square;
  };
  (camp == prey ? board.ours : board.theirs) |= only(square);
  board.pawns |= if_among(0b00001);
  board.knights |= if_among(0b00010);
  board.diagonals |= if_among(0b10100);
  board.straights |= if_among(0b11000);
  if (post.kind() == Kind::king) (camp == prey ? board.our_king : board.their_king) = square;
  fixed |= only(square);
}

/// One of the men on `ends` goes, or another comes to the path between them.
void Planner::part(const Sketch& sketch, Squares ends, Squares path) {
  for (const Square square : Each{ends & ~sketch.fixed}) {
    clear(sketch, only(square));
  }
  fill(sketch, ~men_on(ends & ~sketch.fixed), path);
}

/// The mover goes, its way is blocked, its victim goes, or the move leaves its king attacked.
void Planner::stop(const Sketch& sketch, Square from, Square to) {
  const Position& board = sketch.board;
  if (!has(sketch.fixed, from)) {
    const int man = cast_.man_on(from);
    clear(sketch, only(from));
    place(sketch, man, cast_.post_of(man), 0);
    return;
  }
  const bool is_pawn = has(board.pawns, from);
  const bool is_push = is_pawn && file_of(from) == file_of(to);
  if (is_pawn && !is_push) {
    if (!has(sketch.fixed, to)) clear(sketch, only(to));
  } else {
    fill(sketch, men_of(prey), path_between(from, to) | only(to));
    fill(sketch, men_of(hunters), path_between(from, to) | (is_push ? only(to) : 0));
  }
  const Square king = board.our_king;
  Squares stands = ~only(to);
  if (goal_ == Goal::stalemate) {
    if (!has(rays_of(Kind::queen, king), from)) return;
    stands &= line_through(king, from) & (from > king ? every_square << from : only(from) - 1);
  }
  attack(sketch, {king, (sketch.fixed ^ only(from)) | only(to), stands});
}

/// Calls `visit` with each man who is not yet placed, each kind that it can be, and where.
template <class Visit>
void Planner::each_reach(const Sketch& sketch, Men men, const Visit& visit) const {
  const Plan& plan = sketch.plan;
  men &= cast_.alive() & ~(plan.placed | plan.doomed);
  for (const Camp camp : {hunters, prey}) {
    if ((men & men_of(camp)) == 0) continue;
    const int victims = cast_.victims_for(camp, plan);
    for (const int man : Each{men & men_of(camp)}) {
      const Journeys& journeys = cast_.journeys_of(man, victims);
      const int moves =
          sketch.spare[camp] + static_cast<int>(has(plan.away & cast_.unmoved(), man));
      const auto reach = [&](Kind kind) {
        return journeys.within(moves, kind) & ~barred_[man][static_cast<std::size_t>(kind)] &
               ~sketch.fixed;
      };
      const Post home = cast_.post_of(man);
      visit(man, home.kind(),
            reach(home.kind()) & ~(has(plan.away, man) ? only(home.square()) : 0));
      if (home.kind() != Kind::pawn || journeys.within(moves, Kind::queen) == 0) continue;
      for (const Kind kind : {Kind::queen, Kind::knight, Kind::rook, Kind::bishop}) {
        visit(man, kind, reach(kind));
      }
    }
  }
}

void Planner::attack(const Sketch& sketch, const Aim& aim) {
  const Position& board = sketch.board;
  const Squares diagonal = bishop_attacks(aim.square, aim.blockers);
  const Squares straight = rook_attacks(aim.square, aim.blockers);
  const Squares aimed = (diagonal & board.diagonals) | (straight & board.straights);
  for (const Square slider : Each{aimed & board.theirs & sketch.fixed & aim.stands}) {
    clear(sketch, between(aim.square, slider));
  }
  const std::array stands{pawn_attacks(only(aim.square), board.turn),
                          rays_of(Kind::knight, aim.square),
                          diagonal,
                          straight,
                          diagonal | straight,
                          rays_of(Kind::king, aim.square)};
  each_reach(sketch, men_of(hunters), [&](int man, Kind kind, Squares reach) {
    reach &= stands[static_cast<std::size_t>(kind)] & aim.stands;
    if (reach != 0) attack_with(sketch, aim, man, kind, reach);
  });
}

void Planner::attack_with(const Sketch& sketch, const Aim& aim, int man, Kind kind,
                          Squares stands) {
  // A man who takes the last of the moves must leave no more than the prey can fill.
  Squares last = 0;
  if (aim.bare != 0 && (free_movers(sketch, hunters) & ~just(man)) == 0) {
    const int moves =
        sketch.spare[hunters] + static_cast<int>(has(sketch.plan.away & cast_.unmoved(), man));
    const Journeys& journeys = cast_.journeys_of(man, cast_.victims_for(hunters, sketch.plan));
    last = moves == 0 ? every_square : ~journeys.within(moves - 1, kind);
  }
  const int filling = moves_for_filling(sketch);
  const Squares undecided =
      sketch.board.taken() & ~sketch.fixed & ~only(cast_.post_of(man).square());
  for (const Square stand : Each{stands}) {
    if (has(last, stand)) {
      const Squares seen = attacks_of(kind, cast_.side_of(hunters), stand, aim.blockers);
      if (moves_to_fill(aim.bare & ~seen) > filling) continue;
    }
    const Squares in_the_way = path_between(aim.square, stand) & undecided;
    place(sketch, man, {kind, stand}, in_the_way);
    if (in_the_way == 0) bar(man, {kind, stand});
  }
}

void Planner::fill(const Sketch& sketch, Men men, Squares squares) {
  squares &= ~sketch.fixed;
  for (const Camp camp : {hunters, prey}) {
    if (sketch.spare[camp] == 0) men &= free_movers(sketch, camp) | men_of(other(camp));
  }
  if (squares == 0 || men == 0) return;
  each_reach(sketch, men, [&](int man, Kind kind, Squares reach) {
    for (const Square square : Each{reach & squares}) {
      place(sketch, man, {kind, square}, 0);
      bar(man, {kind, square});
    }
  });
}

/// Whoever is at home on the post or on the `cleared` squares must go.
void Planner::place(const Sketch& sketch, int man, Post post, Squares cleared) {
  const Camp camp = camp_of(man);
  Sketch next = sketch;
  if (has(sketch.plan.away, man)) {
    next.spare[camp] += static_cast<int>(has(cast_.unmoved(), man));
    next.plan.away ^= just(man);
  } else {
    next.lift(only(cast_.post_of(man).square()));
  }
  next.spare[camp] -= cast_.journeys_of(man, cast_.victims_for(camp, sketch.plan)).moves_to(post);
  cleared = (cleared | only(post.square())) & next.board.taken();
  next.lift(cleared);
  next.put(camp, post);
  next.plan.placed |= just(man);
  next.plan.posts[man] = post;
  if (goal_ == Goal::stalemate && camp == prey && cleared == 0 && !may_rest(next, post)) return;
  dismiss(next, men_on(cleared));
}

void Planner::clear(Sketch sketch, Squares squares) {
  squares &= sketch.board.taken() & ~sketch.fixed;
  sketch.lift(squares);
  dismiss(sketch, men_on(squares));
}

/// Each of the men, who have been lifted, goes away or is captured.
void Planner::dismiss(const Sketch& sketch, Men men) {
  if (men == 0) return mend(sketch);
  const int man = first_of(men);
  const Camp camp = camp_of(man);
  Sketch next = sketch;
  next.plan.doomed |= just(man);
  if (man != king_of(camp) && cast_.can_give_up(camp, next.plan, moves_, next.spare)) {
    dismiss(next, men ^ just(man));
  }
  next.plan.doomed ^= just(man);
  next.plan.away |= just(man);
  next.spare[camp] -= static_cast<int>(has(cast_.unmoved(), man));
  if (next.spare[camp] >= 0) dismiss(next, men ^ just(man));
}

Men Planner::men_on(Squares squares) const {
  Men men = 0;
  for (const Square square : Each{squares}) {
    men |= just(cast_.man_on(square));
  }
  return men;
}

/// Those who can get to some new square at no further cost.
Men Planner::free_movers(const Sketch& sketch, Camp camp) const {
  const Plan& plan = sketch.plan;
  const Men castlers = cast_.alive() & ~cast_.unmoved() & ~(plan.placed | plan.doomed);
  return (plan.away | castlers) & men_of(camp);
}

int Planner::moves_to_fill(Squares squares) const {
  int moves = 0;
  for (const Square square : Each{squares}) {
    moves += filling_[square];
  }
  return moves;
}

int Planner::moves_for_filling(const Sketch& sketch) const {
  return sketch.spare[prey] + number_of(free_movers(sketch, prey));
}

/// False only if one of the prey can be neither pinned nor shut in at this post.
bool Planner::may_rest(const Sketch& sketch, Post post) const {
  const Kind kind = post.kind();
  if (kind == Kind::pawn || kind == Kind::king) return true;
  const Square king = sketch.board.our_king;
  Squares steps = single_steps(kind, post.square()) & ~sketch.board.ours;
  if (has(rays_of(Kind::queen, king), post.square())) steps &= line_through(king, post.square());
  return moves_to_fill(steps) <= moves_for_filling(sketch);
}

void Planner::bar(int man, Post post) {
  barred_[man][static_cast<std::size_t>(post.kind())] |= only(post.square());
  trail_.emplace_back(man, post);
}

}  // namespace puzzlesmith::chess
