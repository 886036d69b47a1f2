#pragma once

// Legal moves. They are handed to a visitor one at a time, since most searches stop at the first
// that serves. Each `any_` function ends, and gives true, as soon as the visitor does.

#include <vector>

#include "chess/board/position.h"

namespace puzzlesmith::chess {

/// Where one of our pawns can go, but for en passant and with no regard to check.
inline Squares pawn_targets(const Position& position, Square from) {
  const Squares third_rank = position.turn == Side::white ? 0xFF0000 : 0xFF0000000000;
  const Squares step = ahead_of(only(from), position.turn) & ~position.taken();
  return step | (ahead_of(step & third_rank, position.turn) & ~position.taken()) |
         (pawn_attacks(only(from), position.turn) & position.theirs);
}

template <class Visit>
bool any_pawn_move(Square from, Squares targets, const Visit& visit) {
  for (const Square to : Each{targets & ~end_ranks}) {
    const bool is_double = (from ^ to) == 16;
    if (visit(Ply{from, to, Kind::pawn, is_double ? Ply::Type::double_step : Ply::Type::plain})) {
      return true;
    }
  }
  for (const Square to : Each{targets & end_ranks}) {
    for (const Kind kind : {Kind::queen, Kind::knight, Kind::rook, Kind::bishop}) {
      if (visit(Ply{from, to, kind, Ply::Type::promotion})) return true;
    }
  }
  return false;
}

template <class Visit>
bool any_plain_move(Square from, Kind kind, Squares targets, const Visit& visit) {
  for (const Square to : Each{targets}) {
    if (visit(Ply{from, to, kind, Ply::Type::plain})) return true;
  }
  return false;
}

/// The legal castlings and captures en passant.
struct RareMoves {
  explicit RareMoves(const Position& position);

  std::array<Ply, 4> plies{};
  std::size_t size = 0;
};

template <class Visit>
bool any_rare_move(const Position& position, const Visit& visit) {
  if ((position.castling | position.en_passant) == 0) return false;
  const RareMoves rare(position);
  for (std::size_t index = 0; index < rare.size; ++index) {
    if (visit(rare.plies[index])) return true;
  }
  return false;
}

template <class Visit>
bool any_king_step(const Position& position, const Visit& visit) {
  for (const Square to : Each{rays_of(Kind::king, position.our_king) & ~position.ours}) {
    if (position.is_safe_for_king(to) &&
        visit(Ply{position.our_king, to, Kind::king, Ply::Type::plain})) {
      return true;
    }
  }
  return false;
}

/// The moves to these squares, but for the king's and the rare ones.
template <class Visit>
bool any_move_to(const Position& position, Squares wanted, const Visit& visit) {
  const Square king = position.our_king;
  const Squares checkers = position.checkers();
  if (has_several(checkers)) return false;
  wanted &= ~position.ours;
  if (checkers != 0) {
    const bool is_leap = (checkers & position.knights) != 0;
    wanted &= is_leap ? checkers : checkers | between(king, first_of(checkers));
  }
  const Squares pinned = position.screens_of(king, position.theirs);
  const auto open_to = [&](Square from) {
    return has(pinned, from) ? wanted & line_through(king, from) : wanted;
  };
  for (const Square from : Each{position.ours & ~position.pawns & ~only(king)}) {
    const Kind kind = position.kind_on(from);
    const Squares targets = attacks_of(kind, position.turn, from, position.taken());
    if (any_plain_move(from, kind, targets & open_to(from), visit)) return true;
  }
  // NOLINTNEXTLINE(readability-use-anyofallof): Each is no standard range.
  for (const Square from : Each{position.ours & position.pawns}) {
    if (any_pawn_move(from, pawn_targets(position, from) & open_to(from), visit)) return true;
  }
  return false;
}

template <class Visit>
bool any_move(const Position& position, const Visit& visit) {
  return any_king_step(position, visit) || any_move_to(position, every_square, visit) ||
         any_rare_move(position, visit);
}

[[nodiscard]] bool can_move(const Position& position);
[[nodiscard]] bool has_reached(const Position& position, Goal goal);

/// Whether a move that was legal in another position is so here. It is false for rare moves.
[[nodiscard]] inline bool still_fits(const Position& position, Ply ply) {
  if (!has(position.ours, ply.from) || has(position.ours, ply.to)) return false;
  if (ply.type >= Ply::Type::en_passant) return false;
  const Kind kind = ply.type == Ply::Type::promotion ? Kind::pawn : ply.kind;
  if (position.kind_on(ply.from) != kind) return false;
  if (kind == Kind::king) return position.is_safe_for_king(ply.to);
  const Squares targets = kind == Kind::pawn
                              ? pawn_targets(position, ply.from)
                              : attacks_of(kind, position.turn, ply.from, position.taken());
  const Squares blockers = (position.taken() ^ only(ply.from)) | only(ply.to);
  return has(targets, ply.to) &&
         (position.attackers_of(position.our_king, blockers) & ~only(ply.to)) == 0;
}

/// All the legal moves, on the stack.
class MoveList {
 public:
  /// Fifteen queens and a king could have no more.
  static constexpr std::size_t capacity = 15 * 27 + 8;

  MoveList() = default;
  explicit MoveList(const Position& position);

  void add(Ply ply) { plies_[size_++] = ply; }
  [[nodiscard]] const Ply* begin() const { return plies_.data(); }
  [[nodiscard]] const Ply* end() const { return plies_.data() + size_; }
  [[nodiscard]] std::size_t size() const { return size_; }
  [[nodiscard]] Ply operator[](std::size_t index) const { return plies_[index]; }

 private:
  std::array<Ply, capacity> plies_;
  std::size_t size_ = 0;
};

/// In the order in which answers list them: by the square left, then by the square reached.
[[nodiscard]] std::vector<Ply> sorted_moves(const Position& position);

/// How many lines of so many half moves there are.
[[nodiscard]] std::uint64_t perft(const Position& position, int depth);

}  // namespace puzzlesmith::chess
