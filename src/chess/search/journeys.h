#pragma once

// The fewest moves in which a man can get to each square of an empty board. No real journey is
// shorter.

#include <algorithm>

#include "chess/board/squares.h"

namespace puzzlesmith::chess {

/// A square, and the kind of piece that stands on it.
struct Post {
  Post() = default;
  constexpr Post(Kind kind, Square square) : index(static_cast<int>(kind) * 64 + square) {}

  [[nodiscard]] constexpr Kind kind() const { return static_cast<Kind>(index >> 6); }
  [[nodiscard]] constexpr Square square() const { return index & 63; }

  std::uint16_t index;
};

class Journeys {
 public:
  /// More than any problem has moves.
  static constexpr int unreachable = 250;
  /// A pawn that may make so many captures may make any number.
  static constexpr int most_captures = 3;

  /// A pawn's are followed in memory by those with one capture more, up to `most_captures`.
  [[nodiscard]] static const Journeys& of(Side side, Post start);
  /// For a king or rook that can still castle, with the rooks on these squares. The move is counted
  /// as the king's.
  [[nodiscard]] static const Journeys& with_castling(Square start, Squares rooks);

  [[nodiscard]] int moves_to(Post post) const { return moves_[post.index]; }
  /// Where it can stand as this kind of piece.
  [[nodiscard]] Squares within(int moves, Kind kind) const {
    return within_[static_cast<std::size_t>(kind)][std::min(moves, longest)];
  }
  [[nodiscard]] Squares within(int moves) const { return anywhere_[std::min(moves, longest)]; }

 private:
  /// A pawn's five moves, and then a knight's six.
  static constexpr int longest = 11;

  /// By the number of moves.
  using Stages = std::array<Squares, longest + 1>;

  struct All;

  /// Takes the squares where the piece comes into being after each number of moves.
  void spread(Kind kind, const Stages& origins);
  void march(Side side, Square from, int captures);
  void note(Kind kind, int moves, Squares reached);

  std::array<std::uint8_t, 6 * 64> moves_;
  std::array<Stages, 6> within_;
  Stages anywhere_;
};

}  // namespace puzzlesmith::chess
