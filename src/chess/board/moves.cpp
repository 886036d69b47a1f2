#include "chess/board/moves.h"

#include <algorithm>

namespace puzzlesmith::chess {

RareMoves::RareMoves(const Position& position) {
  const Square king = position.our_king;
  const std::size_t first_right = position.turn == Side::white ? 0 : 2;
  for (const std::size_t right : {first_right, first_right + 1}) {
    const Square rook = rook_homes[right];
    if (!has(position.castling, static_cast<int>(right))) continue;
    if ((between(king, rook) & position.taken()) != 0 || position.is_check()) continue;
    const int step = rook > king ? 1 : -1;
    const auto to = static_cast<Square>(king + 2 * step);
    if (position.is_safe_for_king(king + step) && position.is_safe_for_king(to)) {
      plies[size++] = {king, to, Kind::king, Ply::Type::castling};
    }
  }
  if (position.en_passant == 0) return;
  const Squares captors = pawn_attacks(only(position.en_passant), other(position.turn));
  for (const Square from : Each{captors & position.pawns & position.ours}) {
    const Ply ply{from, position.en_passant, Kind::pawn, Ply::Type::en_passant};
    if (!position.after(ply).is_illegal()) plies[size++] = ply;
  }
}

bool can_move(const Position& position) {
  return any_move(position, [](Ply) { return true; });
}

bool has_reached(const Position& position, Goal goal) {
  return position.is_check() == (goal == Goal::mate) && !can_move(position);
}

MoveList::MoveList(const Position& position) {
  any_move(position, [this](Ply ply) {
    add(ply);
    return false;
  });
}

std::vector<Ply> sorted_moves(const Position& position) {
  const MoveList list(position);
  std::vector<Ply> plies(list.begin(), list.end());
  std::ranges::sort(
      plies, {}, [](Ply ply) { return ply.from * 512 + ply.to * 8 - static_cast<int>(ply.kind); });
  return plies;
}

std::uint64_t perft(const Position& position, int depth) {
  const MoveList list(position);
  if (depth <= 1) return depth == 1 ? list.size() : 1;
  std::uint64_t lines = 0;
  for (const Ply ply : list) {
    lines += perft(position.after(ply), depth - 1);
  }
  return lines;
}

}  // namespace puzzlesmith::chess
