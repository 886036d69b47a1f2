#include "chess/search/distances.h"

#include <algorithm>
#include <cstdlib>

namespace puzzlesmith::chess {
namespace {

Distances::Row spread_from(Kind kind, Square from) {
  Distances::Row row;
  row.fill(Distances::unreachable);
  Squares seen = 0;
  Squares front = only(from);
  for (std::uint8_t moves = 0; front != 0; ++moves) {
    seen |= front;
    Squares next = 0;
    for (const Square square : Each{front}) {
      row[square] = moves;
      next |= rays_of(kind, square);
    }
    front = next & ~seen;
  }
  return row;
}

int pawn_steps(Side side, Square from, Square to, bool may_capture) {
  const bool is_white = side == Side::white;
  const int ranks = (rank_of(to) - rank_of(from)) * (is_white ? 1 : -1);
  const int files = std::abs(file_of(to) - file_of(from));
  if (files > ranks || (files > 0 && !may_capture)) return Distances::unreachable;
  const bool starts_double = rank_of(from) == (is_white ? 1 : 6) && ranks - files >= 2;
  return starts_double ? ranks - 1 : ranks;
}

Square promotion_square(Side side, int file) {
  return square_at(file, side == Side::white ? 7 : 0);
}

Distances::Row journeys_of_pawn(const Distances& known, Side side, Square from, bool may_capture) {
  Distances::Row row;
  for (Square to = 0; to < 64; ++to) {
    row[to] = pawn_steps(side, from, to, may_capture);
  }
  for (int file = 0; file < 8; ++file) {
    const Square last = promotion_square(side, file);
    const int steps = pawn_steps(side, from, last, may_capture);
    if (steps == Distances::unreachable) continue;
    const Distances::Row queen = known.of(Kind::queen, last);
    const Distances::Row knight = known.of(Kind::knight, last);
    for (std::size_t to = 0; to < 64; ++to) {
      row[to] = std::min<std::uint8_t>(row[to], steps + std::min(queen[to], knight[to]));
    }
  }
  return row;
}

}  // namespace

const Distances& Distances::all() {
  static const Distances distances;
  return distances;
}

Distances::Distances() {
  for (const Kind kind : {Kind::knight, Kind::bishop, Kind::rook, Kind::queen, Kind::king}) {
    for (const Square from : Each{every_square}) {
      officers_[static_cast<std::size_t>(kind)][from] = spread_from(kind, from);
    }
  }
  for (const Side side : {Side::white, Side::black}) {
    for (const Square from : Each{~end_ranks}) {
      auto& rows = pawns_[static_cast<std::size_t>(side)];
      rows[0][from] = journeys_of_pawn(*this, side, from, false);
      rows[1][from] = journeys_of_pawn(*this, side, from, true);
    }
  }
}

int Distances::as(Kind kind, Side side, Square from, Square to, bool may_capture) const {
  if (kind == Kind::pawn) {
    return has(end_ranks, to) ? unreachable : pawn_steps(side, from, to, may_capture);
  }
  int fewest = unreachable;
  for (int file = 0; file < 8; ++file) {
    const Square last = promotion_square(side, file);
    fewest = std::min(fewest, pawn_steps(side, from, last, may_capture) + of(kind, last)[to]);
  }
  return fewest;
}

}  // namespace puzzlesmith::chess
