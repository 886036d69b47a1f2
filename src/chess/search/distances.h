#pragma once

// The fewest moves between squares on an empty board, which no real journey can beat.

#include "chess/board/squares.h"

namespace puzzlesmith::chess {

class Distances {
 public:
  /// More than any problem has moves.
  static constexpr int unreachable = 250;

  using Row = std::array<std::uint8_t, 64>;

  /// Built on first use.
  [[nodiscard]] static const Distances& all();

  /// Of any piece but a pawn.
  [[nodiscard]] const Row& of(Kind kind, Square from) const {
    return officers_[static_cast<std::size_t>(kind)][from];
  }

  /// Of a pawn, whether or not it is promoted on the way.
  [[nodiscard]] const Row& of_pawn(Side side, Square from, bool may_capture) const {
    return pawns_[static_cast<std::size_t>(side)][may_capture ? 1 : 0][from];
  }

  /// For a pawn to stand on a square as this kind of piece.
  [[nodiscard]] int as(Kind kind, Side side, Square from, Square to, bool may_capture) const;

 private:
  Distances();

  std::array<std::array<Row, 64>, 6> officers_{};
  std::array<std::array<std::array<Row, 64>, 2>, 2> pawns_{};
};

}  // namespace puzzlesmith::chess
