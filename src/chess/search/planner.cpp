#include "chess/search/planner.h"

#include "chess/board/moves.h"

namespace puzzlesmith::chess {
namespace {

/// Strictly between two squares, which need not share a line.
Squares path_between(Square a, Square b) {
  return has(rays_of(Kind::queen, a), b) ? between(a, b) : 0;
}

Squares steps_of(Kind kind, Square from) {
  return rays_of(kind, from) & (kind == Kind::knight ? every_square : rays_of(Kind::king, from));
}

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
      barred_[man][kind] = steps_of(static_cast<Kind>(kind), king);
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

/// One of the men on `ends` goes, or another comes to the path between them.
void Planner::part(const Sketch& sketch, Squares ends, Squares path) {
  for (const Square square : Each{ends & ~sketch.fixed}) {
    clear(sketch, only(square));
  }
  fill(sketch, ~men_on(ends & ~sketch.fixed), path);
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
                                         : steps_of(kind, from) & ~board.ours;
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
  Squares steps = steps_of(kind, post.square()) & ~sketch.board.ours;
  if (has(rays_of(Kind::queen, king), post.square())) steps &= line_through(king, post.square());
  return moves_to_fill(steps) <= moves_for_filling(sketch);
}

void Planner::bar(int man, Post post) {
  barred_[man][static_cast<std::size_t>(post.kind())] |= only(post.square());
  trail_.emplace_back(man, post);
}

}  // namespace puzzlesmith::chess
