#include "chess/search/prospects.h"

#include <algorithm>

namespace puzzlesmith::chess {
namespace {

/// Castling does the work of three moves on an empty board.
int with_castling(const Position& position, int moves) {
  const unsigned rights = position.turn == Side::white ? 0b0011 : 0b1100;
  return moves > 0 && (position.castling & rights) != 0 ? moves + 2 : moves;
}

bool has_more_than(Squares squares, int count) {
  for (; count > 0 && squares != 0; --count) {
    squares &= squares - 1;
  }
  return squares != 0;
}

Squares within_steps(Square king, int steps) {
  Squares near = only(king);
  for (steps = std::min(steps, 7); steps > 0; --steps) {
    near |= beside(near);
    near |= near << 8 | near >> 8;
  }
  return near;
}

}  // namespace

Squares Prospects::narrow(const Position& position, int mating_moves, int helping_moves,
                          Squares squares) {
  const Position helpers = position.turn == mater_ ? position.passed() : position;
  helping_moves = with_castling(helpers, helping_moves);
  nets_.select(position, mating_moves);
  held_ = helpers.ours ^ only(helpers.our_king);
  men_ = 0;
  const Distances::Row& walks = distances_.of(Kind::king, helpers.our_king);
  squares &= within_steps(helpers.our_king, helping_moves);
  for (const Square king : Each{squares}) {
    const int spare = helping_moves - walks[king];
    for (const Field field : nets_.gaps_around(king)) {
      const Squares gaps = squares_of(field, king);
      if ((gaps & ~held_) == 0) return squares;
      if (has_more_than(gaps & ~held_, spare)) continue;
      if (men_ == 0) muster(helpers);
      if (can_fill(gaps, spare, 0)) return squares;
    }
    squares ^= only(king);
  }
  return 0;
}

Squares Prospects::last_blocks(const Position& position) {
  nets_.select(position, 1);
  Squares blocks = 0;
  for (const Field field : nets_.gaps_around(position.our_king)) {
    const Squares open = squares_of(field, position.our_king) & ~position.ours;
    if (open == 0) return every_square;
    if (!has_several(open)) blocks |= open;
  }
  return blocks;
}

void Prospects::muster(const Position& helpers) {
  // One man must be left to give the mate.
  const bool may_capture = has_several(helpers.theirs ^ only(helpers.their_king));
  for (const Square from : Each{held_}) {
    const Kind kind = helpers.kind_on(from);
    journeys_[men_++] = kind == Kind::pawn ? &distances_.of_pawn(helpers.turn, from, may_capture)
                                           : &distances_.of(kind, from);
  }
}

bool Prospects::can_fill(Squares gaps, int moves, unsigned busy) const {
  if (gaps == 0) return true;
  const Squares open = gaps & ~held_;
  if (has_more_than(open, moves)) return false;
  const Square gap = first_of(open != 0 ? open : gaps);
  for (std::size_t man = 0; man < men_; ++man) {
    const int journey = (*journeys_[man])[gap];
    if (journey <= moves && (busy >> man & 1) == 0 &&
        can_fill(gaps ^ only(gap), moves - journey, busy | 1U << man)) {
      return true;
    }
  }
  return false;
}

}  // namespace puzzlesmith::chess
