#pragma once

// Seeded positions in which castling, en passant and promotion are common. The tests use them too.

#include "chess/board/parts.h"
#include "chess/board/position.h"
#include "core/random.h"

namespace puzzlesmith::chess {

class RandomProblems {
 public:
  explicit RandomProblems(std::uint64_t seed) : random_(seed) {}

  /// With up to about so many men besides the kings. It may have no solution.
  Problem next(const Stipulation& stipulation, int most_men) {
    const bool white_mates = stipulation.play == Play::direct || stipulation.play == Play::help;
    while (true) {
      diagram_ = {};
      place_king(white_mates ? Side::black : Side::white, true);
      place_king(white_mates ? Side::white : Side::black, false);
      if (one_in(3)) place_en_passant(stipulation.starter());
      for (int men = 2 + below(most_men - 1); men > 0; --men) {
        place_man(one_in(2) ? Side::white : Side::black);
      }
      if (diagram_.en_passant && !grants_en_passant(diagram_, stipulation.starter())) continue;
      if (fault_of(diagram_, stipulation.starter()).empty()) return {diagram_, stipulation};
    }
  }

 private:
  int below(int bound) { return static_cast<int>(random_.below(bound)); }
  bool one_in(int chances) { return below(chances) == 0; }

  void put(Piece piece, int file, int rank) {
    if (!is_on_board(file, rank) || diagram_.pieces[square_at(file, rank)]) return;
    if (piece.kind != Kind::pawn || (rank > 0 && rank < 7)) {
      diagram_.pieces[square_at(file, rank)] = piece;
    }
  }

  void place_king(Side side, bool is_hunted) {
    int file = below(8);
    int rank = is_hunted && !one_in(4) ? 7 * below(2) : below(8);
    if (one_in(3)) {
      file = 4;
      rank = side == Side::white ? 0 : 7;
      put({side, Kind::rook}, 7 * below(2), rank);
    }
    put({side, Kind::king}, file, rank);
    if (is_hunted) hunted_ = square_at(file, rank);
  }

  void place_en_passant(Side captor) {
    const int file = below(8);
    const int rank = captor == Side::white ? 4 : 3;
    put({other(captor), Kind::pawn}, file, rank);
    put({captor, Kind::pawn}, file + 2 * below(2) - 1, rank);
    diagram_.en_passant = square_at(file, captor == Side::white ? 5 : 2);
  }

  void place_man(Side side) {
    const auto kind = static_cast<Kind>(std::max(below(7) - 2, 0));
    const int file = one_in(2) ? below(8) : file_of(hunted_) + below(5) - 2;
    int rank = one_in(2) ? below(8) : rank_of(hunted_) + below(5) - 2;
    if (kind == Kind::pawn && one_in(2)) rank = one_in(2) ? 1 : 6;
    put({side, kind}, file, rank);
  }

  Random random_;
  Diagram diagram_{};
  Square hunted_ = 0;
};

}  // namespace puzzlesmith::chess
