#pragma once

// A position as the engines hold it. "Ours" is the side to move, so one body of code serves both
// colours. A move makes a new position, which is quicker than taking one back.

#include <utility>

#include "chess/board/squares.h"

namespace puzzlesmith::chess {

/// A move, with all that is needed to play it.
struct Ply {
  enum class Type : std::uint8_t { plain, double_step, promotion, en_passant, castling };

  Square from;
  Square to;
  /// Of the piece as it lands.
  Kind kind;
  Type type;

  [[nodiscard]] Move move() const {
    return {from, to, type == Type::promotion ? std::optional(kind) : std::nullopt};
  }

  friend bool operator==(const Ply& a, const Ply& b) {
    return std::bit_cast<std::uint32_t>(a) == std::bit_cast<std::uint32_t>(b);
  }
};

/// In the order of `Diagram::may_castle`.
inline constexpr std::array<Square, 4> rook_homes{7, 0, 63, 56};

constexpr Square king_home_for(Square rook_home) {
  return square_at(4, rank_of(rook_home));
}

struct Position {
  Squares ours = 0;
  Squares theirs = 0;
  Squares pawns = 0;
  Squares knights = 0;
  /// A queen is in both.
  Squares diagonals = 0;
  Squares straights = 0;
  Square our_king = 0;
  Square their_king = 0;
  Side turn = Side::white;
  /// A bit for each of `rook_homes`.
  std::uint8_t castling = 0;
  /// 0 unless one of our pawns attacks it.
  Square en_passant = 0;

  [[nodiscard]] Squares taken() const { return ours | theirs; }

  /// The square must be taken.
  [[nodiscard]] Kind kind_on(Square square) const {
    if (has(pawns, square)) return Kind::pawn;
    if (has(knights, square)) return Kind::knight;
    if (has(diagonals, square)) return has(straights, square) ? Kind::queen : Kind::bishop;
    return has(straights, square) ? Kind::rook : Kind::king;
  }

  /// Those of the men whose lines reach the square, if only `blockers` stand in their way.
  [[nodiscard]] Squares sliders_to(Square square, Squares men, Squares blockers) const {
    Squares found = 0;
    if ((rays_of(Kind::bishop, square) & diagonals & men) != 0) {
      found = bishop_attacks(square, blockers) & diagonals;
    }
    if ((rays_of(Kind::rook, square) & straights & men) != 0) {
      found |= rook_attacks(square, blockers) & straights;
    }
    return found & men;
  }

  /// Their men that attack a square, but for their king.
  [[nodiscard]] Squares attackers_of(Square square, Squares blockers) const {
    const Squares near =
        (pawn_attacks(only(square), turn) & pawns) | (rays_of(Kind::knight, square) & knights);
    return (near & theirs) | sliders_to(square, theirs, blockers);
  }

  [[nodiscard]] Squares checkers() const { return attackers_of(our_king, taken()); }
  [[nodiscard]] bool is_check() const { return checkers() != 0; }

  [[nodiscard]] bool is_safe_for_king(Square square) const {
    return !has(rays_of(Kind::king, their_king), square) &&
           attackers_of(square, taken() ^ only(our_king)) == 0;
  }

  /// Our men that alone stand between a king and one of these men's lines.
  [[nodiscard]] Squares screens_of(Square king, Squares men) const {
    const Squares aimed =
        (rays_of(Kind::bishop, king) & diagonals) | (rays_of(Kind::rook, king) & straights);
    Squares screens = 0;
    for (const Square slider : Each{aimed & men}) {
      const Squares in_the_way = between(king, slider) & taken();
      if (!has_several(in_the_way)) screens |= in_the_way;
    }
    return screens & ours;
  }

  /// The same board with the other side to move.
  [[nodiscard]] Position passed() const {
    return {theirs,    ours,       pawns,    knights,     diagonals,
            straights, their_king, our_king, other(turn), castling};
  }

  /// Whether the side that has just moved left its king attacked.
  [[nodiscard]] bool is_illegal() const {
    return has(rays_of(Kind::king, our_king), their_king) || passed().is_check();
  }

  [[nodiscard, gnu::always_inline]] Position after(Ply ply) const {
    const Squares to = only(ply.to);
    const Squares kept = ~(only(ply.from) | to);
    const auto moved = [&](Squares men, unsigned kinds) {
      return (men & kept) | Squares{kinds >> static_cast<int>(ply.kind) & 1} << ply.to;
    };
    Position next{.ours = theirs & kept,
                  .theirs = (ours & kept) | to,
                  .pawns = moved(pawns, 0b00001),
                  .knights = moved(knights, 0b00010),
                  .diagonals = moved(diagonals, 0b10100),
                  .straights = moved(straights, 0b11000),
                  .our_king = their_king,
                  .their_king = ply.kind == Kind::king ? ply.to : our_king,
                  .turn = other(turn),
                  .castling = castling == 0 ? castling : castling_without(~kept)};
    if (ply.type != Ply::Type::plain) next.complete(ply);
    return next;
  }

 private:
  [[nodiscard]] std::uint8_t castling_without(Squares touched) const {
    unsigned rights = castling;
    for (std::size_t right = 0; right < rook_homes.size(); ++right) {
      const Squares needed = only(rook_homes[right]) | only(king_home_for(rook_homes[right]));
      if ((touched & needed) != 0) rights &= ~(1U << right);
    }
    return static_cast<std::uint8_t>(rights);
  }

  /// What a move does besides carrying one piece.
  void complete(Ply ply) {
    const auto middle = static_cast<Square>((ply.from + ply.to) / 2);
    if (ply.type == Ply::Type::double_step) {
      if ((beside(only(ply.to)) & pawns & ours) != 0) en_passant = middle;
    } else if (ply.type == Ply::Type::en_passant) {
      const Squares victim = only(square_at(file_of(ply.to), rank_of(ply.from)));
      ours ^= victim;
      pawns ^= victim;
    } else if (ply.type == Ply::Type::castling) {
      const Squares rook = only(ply.to > ply.from ? ply.to + 1 : ply.to - 2) | only(middle);
      theirs ^= rook;
      straights ^= rook;
    }
  }
};

/// The diagram needs one king of each colour.
[[nodiscard]] Position position_of(const Diagram& diagram, Side turn);
[[nodiscard]] Position start_of(const Part& part);

/// Whether king and rook stand at home, for one of `rook_homes`.
[[nodiscard]] bool is_set_to_castle(const Diagram& diagram, std::size_t right);
/// Whether the other side's pawn can just have passed the diagram's en passant square.
[[nodiscard]] bool grants_en_passant(const Diagram& diagram, Side turn);

}  // namespace puzzlesmith::chess
