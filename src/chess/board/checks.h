#pragma once

// Checks and mates in one, found without making the other moves.

#include "chess/board/moves.h"

namespace puzzlesmith::chess {

/// The moves that may give check. Every check is among them, but some are illegal or give none.
class CheckCandidates {
 public:
  explicit CheckCandidates(const Position& position) : position_(position) {
    const Square king = position.their_king;
    const Squares taken = position.taken();
    const Squares diagonal = bishop_attacks(king, taken);
    const Squares straight = rook_attacks(king, taken);
    const Squares batteries = position.screens_of(king, position.ours);
    const auto add = [&](Square from, Kind kind, Squares attacks, Squares checking) {
      const Squares targets = attacks & ~position.ours;
      movers_[size_] = {has(batteries, from) ? targets : targets & checking, from, kind};
      size_ += movers_[size_].targets != 0 ? 1 : 0;
      guarded_ |= attacks;
    };
    const Squares diagonals = position.ours & position.diagonals;
    const Squares straights = position.ours & position.straights;
    for (const Square from : Each{diagonals & straights}) {
      add(from, Kind::queen, bishop_attacks(from, taken) | rook_attacks(from, taken),
          diagonal | straight);
    }
    for (const Square from : Each{straights & ~diagonals}) {
      add(from, Kind::rook, rook_attacks(from, taken), straight);
    }
    for (const Square from : Each{diagonals & ~straights}) {
      add(from, Kind::bishop, bishop_attacks(from, taken), diagonal);
    }
    in_sight_ = guarded_;
    for (const Square from : Each{position.ours & position.knights}) {
      add(from, Kind::knight, rays_of(Kind::knight, from), rays_of(Kind::knight, king));
    }
    add(position.our_king, Kind::king, rays_of(Kind::king, position.our_king), 0);
    add_pawns(batteries);
  }

  template <class Visit>
  [[nodiscard]] bool any(const Visit& visit) const {
    for (std::size_t index = 0; index < size_; ++index) {
      const auto [targets, from, kind] = movers_[index];
      if (kind == Kind::pawn ? any_pawn_move(from, targets, visit)
                             : any_plain_move(from, kind, targets, visit)) {
        return true;
      }
    }
    return any_rare_move(position_, visit);
  }

  /// False only if their king would surely have a flight. A square that we do not guard now can
  /// be guarded only by the piece that moves, or along a line that it opens.
  [[nodiscard, gnu::always_inline]] bool may_take_flights(Ply ply) const {
    if (flights_ == 0 || ply.type >= Ply::Type::en_passant) return true;
    const Squares blockers = position_.taken() ^ only(ply.from) ^ only(position_.their_king);
    const Squares left = flights_ & ~attacks_of(ply.kind, position_.turn, ply.to, blockers);
    return left == 0 ||
           (has(in_sight_, ply.from) &&
            position_.sliders_to(first_of(left), position_.ours ^ only(ply.from), blockers) != 0);
  }

 private:
  struct Mover {
    Squares targets;
    Square from;
    Kind kind;
  };

  void add_pawns(Squares batteries) {
    const Side them = other(position_.turn);
    const Squares pawns = position_.ours & position_.pawns;
    guarded_ |= pawn_attacks(pawns, position_.turn);
    flights_ = rays_of(Kind::king, position_.their_king) & ~position_.theirs & ~guarded_;

    const Squares checking = pawn_attacks(only(position_.their_king), them) | end_ranks;
    const Squares behind = ahead_of(checking, them);
    const Squares origins = behind | (ahead_of(behind & ~end_ranks, them) & 0x00FF00000000FF00) |
                            pawn_attacks(checking & position_.theirs, them);
    for (const Square from : Each{pawns & (origins | batteries)}) {
      const Squares wanted = has(batteries, from) ? every_square : checking;
      movers_[size_++] = {pawn_targets(position_, from) & wanted, from, Kind::pawn};
    }
  }

  const Position& position_;
  std::array<Mover, 17> movers_;
  std::size_t size_ = 0;
  Squares guarded_ = 0;
  /// What our sliders attack.
  Squares in_sight_ = 0;
  Squares flights_ = 0;
};

/// Whether the side that is to reach the goal must do so as soon as it can.
[[nodiscard]] inline bool is_reflex(const Stipulation& stipulation) {
  return stipulation.play == Play::reflex || stipulation.play == Play::semi_reflex;
}

/// Whether a move that may be illegal is a legal one that mates.
[[nodiscard]] bool is_mating(const Position& position, Ply ply);

/// A move that stalemates lands on one of these squares, unless it is a rare one.
[[nodiscard]] Squares stalemating_squares(const Position& position);

/// The legal moves that mate or stalemate at once.
template <class Visit>
bool any_finish(const Position& position, Goal goal, const Visit& visit) {
  if (goal == Goal::stalemate) {
    const auto stalemates = [&](Ply ply) {
      return has_reached(position.after(ply), goal) && visit(ply);
    };
    const Squares wanted = stalemating_squares(position);
    const auto steps = [&](Ply ply) { return has(wanted, ply.to) && stalemates(ply); };
    return (wanted != 0 &&
            (any_king_step(position, steps) || any_move_to(position, wanted, stalemates))) ||
           any_rare_move(position, stalemates);
  }
  const CheckCandidates checks(position);
  return checks.any([&](Ply ply) {
    return checks.may_take_flights(ply) && is_mating(position, ply) && visit(ply);
  });
}

[[nodiscard]] bool can_finish(const Position& position, Goal goal);

/// Whether the side to move has a move, and none but those that reach the goal.
[[nodiscard]] bool must_finish(const Position& position, Goal goal);

/// Whether the side to move can force the other to reach the goal with its reply.
[[nodiscard]] bool can_compel(const Position& position, Goal goal);

}  // namespace puzzlesmith::chess
