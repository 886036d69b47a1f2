#include "chess/board/position.h"

namespace puzzlesmith::chess {
namespace {

void put(Piece piece, Square square, Position& position) {
  const auto [side, kind] = piece;
  const bool is_ours = side == position.turn;
  (is_ours ? position.ours : position.theirs) |= only(square);
  if (kind == Kind::pawn) position.pawns |= only(square);
  if (kind == Kind::knight) position.knights |= only(square);
  if (kind == Kind::bishop || kind == Kind::queen) position.diagonals |= only(square);
  if (kind == Kind::rook || kind == Kind::queen) position.straights |= only(square);
  if (kind == Kind::king) (is_ours ? position.our_king : position.their_king) = square;
}

}  // namespace

bool is_set_to_castle(const Diagram& diagram, std::size_t right) {
  const Side side = right < 2 ? Side::white : Side::black;
  return diagram.pieces[rook_homes[right]] == Piece{side, Kind::rook} &&
         diagram.pieces[king_home_for(rook_homes[right])] == Piece{side, Kind::king};
}

bool grants_en_passant(const Diagram& diagram, Side turn) {
  const Square passed = diagram.en_passant.value_or(0);
  const int forward = turn == Side::white ? 8 : -8;
  return rank_of(passed) == (turn == Side::white ? 5 : 2) && !diagram.pieces[passed] &&
         !diagram.pieces[passed + forward] &&
         diagram.pieces[passed - forward] == Piece{other(turn), Kind::pawn};
}

Position position_of(const Diagram& diagram, Side turn) {
  Position position{.turn = turn};
  for (const Square square : Each{every_square}) {
    if (const std::optional<Piece>& piece = diagram.pieces[square]) put(*piece, square, position);
  }
  for (std::size_t right = 0; right < rook_homes.size(); ++right) {
    if (diagram.may_castle[right] && is_set_to_castle(diagram, right)) {
      position.castling |= 1U << right;
    }
  }
  if (grants_en_passant(diagram, turn) &&
      has(pawn_attacks(position.pawns & position.ours, turn), *diagram.en_passant)) {
    position.en_passant = *diagram.en_passant;
  }
  return position;
}

Position start_of(const Part& part) {
  return position_of(part.diagram, part.stipulation.starter());
}

}  // namespace puzzlesmith::chess
