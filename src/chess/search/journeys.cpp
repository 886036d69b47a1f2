#include "chess/search/journeys.h"

#include "chess/board/position.h"

namespace puzzlesmith::chess {

struct Journeys::All {
  All() {
    for (const Square from : Each{every_square}) {
      for (const Kind kind : {Kind::knight, Kind::bishop, Kind::rook, Kind::queen, Kind::king}) {
        blank(officers[Post(kind, from).index - 64]).spread(kind, {only(from)});
      }
    }
    for (const Side side : {Side::white, Side::black}) {
      for (const Square from : Each{~end_ranks}) {
        for (int captures = 0; captures <= most_captures; ++captures) {
          blank(pawns[static_cast<std::size_t>(side)][from - 8][captures])
              .march(side, from, captures == most_captures ? 7 : captures);
        }
      }
      add_castlers(side);
    }
  }

  static Journeys& blank(Journeys& journeys) {
    journeys.moves_.fill(unreachable);
    return journeys;
  }

  void add_castlers(Side side) {
    const Square king = side == Side::white ? 4 : 60;
    auto& [short_rook, long_rook, short_king, long_king, either] =
        castlers[static_cast<std::size_t>(side)];
    blank(short_rook).spread(Kind::rook, {only(king + 3) | only(king + 1)});
    blank(long_rook).spread(Kind::rook, {only(king - 4) | only(king - 1)});
    blank(short_king).spread(Kind::king, {only(king), only(king + 2)});
    blank(long_king).spread(Kind::king, {only(king), only(king - 2)});
    blank(either).spread(Kind::king, {only(king), only(king + 2) | only(king - 2)});
  }

  /// Built on first use.
  static const All& get() {
    static const All all;
    return all;
  }

  std::array<Journeys, 5 * 64> officers{};
  std::array<std::array<std::array<Journeys, most_captures + 1>, 48>, 2> pawns{};
  std::array<std::array<Journeys, 5>, 2> castlers{};
};

const Journeys& Journeys::of(Side side, Post start) {
  const All& all = All::get();
  if (start.kind() != Kind::pawn) return all.officers[start.index - 64];
  return all.pawns[static_cast<std::size_t>(side)][start.square() - 8][0];
}

const Journeys& Journeys::with_castling(Square start, Squares rooks) {
  const auto& castlers = All::get().castlers[start < 8 ? 0 : 1];
  if (has(rooks, start)) return castlers[file_of(start) == 7 ? 0 : 1];
  if (has_several(rooks)) return castlers[4];
  return castlers[(rooks & file_h) != 0 ? 2 : 3];
}

void Journeys::note(Kind kind, int moves, Squares reached) {
  Stages& within = within_[static_cast<std::size_t>(kind)];
  for (const Square square : Each{reached & ~(moves == 0 ? 0 : within[moves - 1])}) {
    moves_[Post(kind, square).index] = moves;
  }
  within[moves] = reached;
  anywhere_[moves] |= reached;
}

void Journeys::spread(Kind kind, const Stages& origins) {
  Squares reached = 0;
  Squares front = 0;
  for (int moves = 0; moves <= longest; ++moves) {
    Squares next = origins[moves];
    for (const Square square : Each{reached == every_square ? 0 : front}) {
      next |= rays_of(kind, square);
    }
    front = next & ~reached;
    reached |= next;
    note(kind, moves, reached);
  }
}

void Journeys::march(Side side, Square from, int captures) {
  Squares files = file_a << file_of(from);
  for (; captures > 0; --captures) {
    files |= beside(files);
  }
  const bool is_home = rank_of(from) == (side == Side::white ? 1 : 6);
  Stages promotions{};
  Squares reached = only(from);
  for (int moves = 0; moves <= longest; ++moves) {
    promotions[moves] = reached & end_ranks;
    reached &= ~end_ranks;
    note(Kind::pawn, moves, reached);
    const Squares step = ahead_of(reached, side);
    reached |= (step | beside(step)) & files;
    if (moves == 0 && is_home) reached |= ahead_of(step, side);
  }
  for (const Kind kind : {Kind::knight, Kind::bishop, Kind::rook, Kind::queen}) {
    spread(kind, promotions);
  }
}

}  // namespace puzzlesmith::chess
