#include "minimax.h"

#include <algorithm>
#include <cstdlib>

namespace puzzlesmith::testing {
namespace {

using namespace chess;

Side rival_of(Side side) {
  return side == Side::white ? Side::black : Side::white;
}

struct PlainBoard : Diagram {
  Side turn;

  [[nodiscard]] bool is_clear(int from, int to) const {
    const auto sign = [](int number) { return std::clamp(number, -1, 1); };
    const int step = sign(to % 8 - from % 8) + 8 * sign(to / 8 - from / 8);
    for (int square = from + step; square != to; square += step) {
      if (pieces[square]) return false;
    }
    return true;
  }

  [[nodiscard]] bool attacks(Piece piece, int from, int to) const {
    const int files = std::abs(to % 8 - from % 8);
    const int ranks = std::abs(to / 8 - from / 8);
    if (from == to) return false;
    if (piece.kind == Kind::pawn) {
      return files == 1 && ranks == 1 && (to > from) == (piece.side == Side::white);
    }
    if (piece.kind == Kind::knight) return files * ranks == 2;
    if (piece.kind == Kind::king) return files <= 1 && ranks <= 1;
    const bool fits = (files == ranks && piece.kind != Kind::rook) ||
                      (files * ranks == 0 && piece.kind != Kind::bishop);
    return fits && is_clear(from, to);
  }

  [[nodiscard]] bool is_attacked(int square, Side by) const {
    for (int from = 0; from < 64; ++from) {
      const std::optional<Piece>& piece = pieces[from];
      if (piece && piece->side == by && attacks(*piece, from, square)) return true;
    }
    return false;
  }

  [[nodiscard]] bool is_in_check(Side side) const {
    const auto* const king = std::ranges::find(pieces, std::optional(Piece{side, Kind::king}));
    return is_attacked(static_cast<int>(king - pieces.begin()), rival_of(side));
  }

  [[nodiscard]] bool may_castle_to(int from, int to) const {
    const int home = turn == Side::white ? 4 : 60;
    const int rook = to > from ? home + 3 : home - 4;
    return from == home && std::abs(to - from) == 2 &&
           may_castle[(turn == Side::white ? 0 : 2) + (to > from ? 0 : 1)] &&
           pieces[rook] == Piece{turn, Kind::rook} && is_clear(from, rook) && !is_in_check(turn) &&
           !is_attacked((from + to) / 2, rival_of(turn));
  }

  [[nodiscard]] bool may_go(Piece piece, int from, int to) const {
    const std::optional<Piece>& victim = pieces[to];
    if (victim && victim->side == turn) return false;
    if (piece.kind != Kind::pawn) {
      return attacks(piece, from, to) || (piece.kind == Kind::king && may_castle_to(from, to));
    }
    if (attacks(piece, from, to)) return victim || en_passant == to;
    const int step = turn == Side::white ? 8 : -8;
    const bool is_home = from / 8 == (turn == Side::white ? 1 : 6);
    return !victim &&
           (to == from + step || (is_home && to == from + 2 * step && !pieces[from + step]));
  }

  [[nodiscard]] PlainBoard after(Move move) const {
    const auto [from, to, promotion] = move;
    const Kind kind = pieces[from].value_or(Piece{}).kind;
    PlainBoard next = *this;
    next.turn = rival_of(turn);
    next.pieces[to] = Piece{turn, promotion.value_or(kind)};
    next.pieces[from].reset();
    next.en_passant.reset();
    if (kind == Kind::pawn && en_passant == to) next.pieces[from / 8 * 8 + to % 8].reset();
    if (kind == Kind::pawn && std::abs(to - from) == 16) next.en_passant = (from + to) / 2;
    if (kind == Kind::king && std::abs(to - from) == 2) {
      std::swap(next.pieces[to > from ? to + 1 : to - 2], next.pieces[(from + to) / 2]);
    }
    constexpr std::array<std::array<int, 2>, 4> homes{{{4, 7}, {4, 0}, {60, 63}, {60, 56}}};
    for (std::size_t right = 0; right < homes.size(); ++right) {
      if (std::ranges::count(homes[right], from) + std::ranges::count(homes[right], to) > 0) {
        next.may_castle[right] = false;
      }
    }
    return next;
  }

  void add_moves(Piece piece, Square from, std::vector<Move>& found) const {
    for (Square to = 0; to < 64; ++to) {
      if (!may_go(piece, from, to) || after({from, to}).is_in_check(turn)) continue;
      if (piece.kind != Kind::pawn || (to >= 8 && to < 56)) {
        found.push_back({from, to});
        continue;
      }
      for (const Kind kind : {Kind::queen, Kind::rook, Kind::bishop, Kind::knight}) {
        found.push_back({from, to, kind});
      }
    }
  }

  [[nodiscard]] std::vector<Move> moves() const {
    std::vector<Move> found;
    for (Square from = 0; from < 64; ++from) {
      const std::optional<Piece>& piece = pieces[from];
      if (piece && piece->side == turn) add_moves(*piece, from, found);
    }
    return found;
  }
};

struct Minimax {
  Stipulation asked;
  ChessSolutions found{};
  std::vector<Move> line{};

  [[nodiscard]] bool is_goal(const PlainBoard& board) const {
    return board.is_in_check(board.turn) == (asked.goal == Goal::mate) && board.moves().empty();
  }

  [[nodiscard]] bool can_end(const PlainBoard& board) const {
    return std::ranges::any_of(board.moves(),
                               [&](Move move) { return is_goal(board.after(move)); });
  }

  [[nodiscard]] bool is_barred(const PlainBoard& board) const {
    return asked.play == Play::reflex && can_end(board);
  }

  [[nodiscard]] bool must_end(const PlainBoard& board) const {
    return (asked.play == Play::reflex || asked.play == Play::semi_reflex) && can_end(board);
  }

  [[nodiscard]] bool wins(const PlainBoard& board, int moves) const {
    return moves > 0 && !is_barred(board) && std::ranges::any_of(board.moves(), [&](Move move) {
             return loses(board.after(move), moves - 1);
           });
  }

  [[nodiscard]] bool loses(const PlainBoard& board, int moves) const {
    if (asked.play == Play::direct ? is_goal(board) : must_end(board)) return true;
    if (asked.play != Play::self && moves == 0) return false;
    const std::vector<Move> replies = board.moves();
    return !replies.empty() && std::ranges::all_of(replies, [&](Move reply) {
      const PlainBoard next = board.after(reply);
      return (asked.play == Play::self && is_goal(next)) || wins(next, moves);
    });
  }

  void find_keys(const PlainBoard& board) {
    for (const Move key : is_barred(board) ? std::vector<Move>{} : board.moves()) {
      int rest = 0;
      while (rest < asked.moves && !loses(board.after(key), rest)) {
        ++rest;
      }
      if (rest < asked.moves) found.insert({{key}, rest + 1});
    }
  }

  void help(const PlainBoard& board, int half_moves, int length) {
    for (const Move move : board.moves()) {
      line.push_back(move);
      if (half_moves > 1) help(board.after(move), half_moves - 1, length);
      if (half_moves == 1 && is_goal(board.after(move))) found.insert({line, length});
      line.pop_back();
    }
  }

  void play_series(const PlainBoard& board, int length) {
    for (const Move move : is_barred(board) ? std::vector<Move>{} : board.moves()) {
      line.push_back(move);
      PlainBoard next = board.after(move);
      if (asked.play == Play::help) help(next, 1, length);
      if (asked.play != Play::help && loses(next, 0)) found.insert({line, length});
      if (length < asked.moves && !next.is_in_check(next.turn) && !must_end(next)) {
        next.turn = board.turn;
        next.en_passant.reset();
        play_series(next, length + 1);
      }
      line.pop_back();
    }
  }
};

}  // namespace

ChessSolutions solve_by_minimax(const Problem& problem) {
  const Stipulation& asked = problem.stipulation;
  const PlainBoard board{problem.diagram, asked.starter()};
  Minimax minimax{asked};
  if (asked.is_series) {
    minimax.play_series(board, 1);
  } else if (asked.play == Play::help) {
    for (int length = 1; length <= asked.moves; ++length) {
      minimax.help(board, 2 * length - (asked.is_half_short ? 1 : 0), length);
    }
  } else {
    minimax.find_keys(board);
  }
  return minimax.found;
}

}  // namespace puzzlesmith::testing
