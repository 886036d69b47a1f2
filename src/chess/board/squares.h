#pragma once

// Sets of squares, and what each piece attacks. Sliders use Gerd Isenberg's kindergarten
// bitboards: one product gathers a line's six inner squares into an index. The tables are small
// enough to be constants and to stay in the first cache, and no special instruction is needed.

#include <array>
#include <bit>
#include <cstdint>

#include "puzzlesmith/chess/problem.h"

namespace puzzlesmith::chess {

using Squares = std::uint64_t;

inline constexpr Squares every_square = ~Squares{0};
inline constexpr Squares file_a = 0x0101010101010101;
inline constexpr Squares file_h = file_a << 7;
inline constexpr Squares end_ranks = 0xFF000000000000FF;

constexpr int file_of(int square) {
  return square & 7;
}

constexpr int rank_of(int square) {
  return square >> 3;
}

constexpr bool is_on_board(int file, int rank) {
  return file >= 0 && file < 8 && rank >= 0 && rank < 8;
}

constexpr Square square_at(int file, int rank) {
  return static_cast<Square>(rank * 8 + file);
}

constexpr Squares only(int square) {
  return Squares{1} << square;
}

constexpr bool has(Squares squares, int square) {
  return (squares >> square & 1) != 0;
}

constexpr bool has_several(Squares squares) {
  return (squares & (squares - 1)) != 0;
}

constexpr Square first_of(Squares squares) {
  return static_cast<Square>(std::countr_zero(squares));
}

/// Lets a for loop run over a set's squares.
struct Each {
  Squares rest;

  [[nodiscard]] constexpr Each begin() const { return *this; }
  [[nodiscard]] static constexpr Each end() { return {0}; }
  constexpr Square operator*() const { return first_of(rest); }
  constexpr void operator++() { rest &= rest - 1; }
  constexpr bool operator!=(const Each& other) const { return rest != other.rest; }
};

constexpr Side other(Side side) {
  return static_cast<Side>(static_cast<int>(side) ^ 1);
}

struct AttackTables {
  /// On an empty board. A pawn's are left out.
  std::array<std::array<Squares, 64>, 6> rays;
  std::array<Squares, 64> rising;
  std::array<Squares, 64> falling;
  /// By a slider's file and the inner squares that are taken: its attacks, copied to every rank.
  std::array<std::array<Squares, 64>, 8> across;
  /// By a slider's rank and the inner squares that are taken: its attacks on the a-file.
  std::array<std::array<Squares, 64>, 8> upward;
};

extern const AttackTables attack_tables;

constexpr std::size_t index_of_file(Squares on_file_a) {
  return on_file_a * 0x0080402010080400 >> 58;
}

inline Squares rays_of(Kind kind, Square from) {
  return attack_tables.rays[static_cast<std::size_t>(kind)][from];
}

inline Squares bishop_attacks(Square from, Squares taken) {
  const auto along = [&](Squares line) {
    return line & attack_tables.across[file_of(from)][(line & taken) * (file_a << 1) >> 58];
  };
  return along(attack_tables.rising[from]) | along(attack_tables.falling[from]);
}

inline Squares rook_attacks(Square from, Squares taken) {
  const int file = file_of(from);
  const int row = from & 56;
  return (attack_tables.across[file][taken >> (row + 1) & 63] & Squares{0xFF} << row) |
         attack_tables.upward[rank_of(from)][index_of_file(taken >> file & file_a)] << file;
}

/// No pawn may stand on the last rank.
constexpr Squares ahead_of(Squares pawns, Side side) {
  return std::rotl(pawns, side == Side::white ? 8 : 56);
}

constexpr Squares beside(Squares squares) {
  return (squares & ~file_a) >> 1 | (squares & ~file_h) << 1;
}

constexpr Squares pawn_attacks(Squares pawns, Side side) {
  return beside(side == Side::white ? pawns << 8 : pawns >> 8);
}

[[gnu::always_inline]] inline Squares attacks_of(Kind kind, Side side, Square from, Squares taken) {
  switch (kind) {
    case Kind::pawn:
      return pawn_attacks(only(from), side);
    case Kind::bishop:
      return bishop_attacks(from, taken);
    case Kind::rook:
      return rook_attacks(from, taken);
    case Kind::queen:
      return bishop_attacks(from, taken) | rook_attacks(from, taken);
    default:
      return rays_of(kind, from);
  }
}

/// The whole line through two squares, which must share one.
inline Squares line_through(Square a, Square b) {
  if (file_of(a) == file_of(b)) return file_a << file_of(a);
  if (rank_of(a) == rank_of(b)) return Squares{0xFF} << (a & 56);
  return has(attack_tables.rising[a], b) ? attack_tables.rising[a] : attack_tables.falling[a];
}

/// Strictly between two squares, which must share a line.
inline Squares between(Square a, Square b) {
  const Squares span = every_square << a ^ every_square << b;
  return line_through(a, b) & span & (span - 1);
}

/// The same for squares that need not share a line.
inline Squares path_between(Square a, Square b) {
  return has(rays_of(Kind::queen, a), b) ? between(a, b) : 0;
}

/// An officer's shortest moves.
inline Squares single_steps(Kind kind, Square from) {
  return rays_of(kind, from) & (kind == Kind::knight ? every_square : rays_of(Kind::king, from));
}

}  // namespace puzzlesmith::chess
