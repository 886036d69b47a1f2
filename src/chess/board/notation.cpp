#include "chess/board/notation.h"

#include <algorithm>

#include "core/text/characters.h"

namespace puzzlesmith::chess {
namespace {

Kind mover_of(Ply ply) {
  return ply.type == Ply::Type::promotion ? Kind::pawn : ply.kind;
}

/// As little of the square left as tells the move from another piece's.
std::string origin_of(const Position& position, Ply ply) {
  Squares rivals = 0;
  any_move_to(position, only(ply.to), [&](Ply rival) {
    if (rival.from != ply.from && mover_of(rival) == ply.kind) rivals |= only(rival.from);
    return false;
  });
  const std::string from = name_of(ply.from);
  if (rivals == 0) return "";
  if ((rivals & file_a << file_of(ply.from)) == 0) return from.substr(0, 1);
  return from.substr((rivals & Squares{0xFF} << (ply.from & 56)) == 0 ? 1 : 0);
}

std::string unmarked_text_of(const Position& position, Ply ply, Notation notation) {
  if (ply.type == Ply::Type::castling) {
    const std::string rounds = notation == Notation::game ? "O-O-O" : "0-0-0";
    return rounds.substr(0, ply.to > ply.from ? 3 : 5);
  }
  const bool is_capture = has(position.theirs, ply.to) || ply.type == Ply::Type::en_passant;
  const bool is_n = notation == Notation::game && ply.kind == Kind::knight;
  const std::string letter(1, is_n ? 'N' : letter_of(ply.kind));
  const bool is_pawn = mover_of(ply) == Kind::pawn;
  std::string text = is_pawn ? "" : letter;
  if (notation == Notation::long_form) {
    text += name_of(ply.from) + (is_capture ? "*" : "-");
  } else {
    text += is_pawn ? name_of(ply.from).substr(0, is_capture ? 1 : 0) : origin_of(position, ply);
    if (is_capture) text += 'x';
  }
  text += name_of(ply.to);
  if (ply.type == Ply::Type::promotion) text += "=" + letter;
  if (ply.type == Ply::Type::en_passant && notation != Notation::game) text += " e.p.";
  return text;
}

std::string bare_move(std::string_view word) {
  word.remove_prefix(word.find_last_of('.') + 1);
  std::string bare;
  for (const char c : word) {
    if ((is_letter(c) && c != 'x' && c != 'X') || is_digit(c)) bare += c;
  }
  if (bare.ends_with("ep")) bare.resize(bare.size() - 2);
  return bare;
}

}  // namespace

std::string name_of(Square square) {
  return {static_cast<char>('a' + file_of(square)), static_cast<char>('1' + rank_of(square))};
}

std::optional<Square> square_named(std::string_view name) {
  if (name.size() != 2 || !is_on_board((name[0] | 32) - 'a', name[1] - '1')) return std::nullopt;
  return square_at((name[0] | 32) - 'a', name[1] - '1');
}

std::string name_of(Side side) {
  return side == Side::white ? "White" : "Black";
}

std::string_view name_of(Kind kind) {
  constexpr std::array names{"pawn", "knight", "bishop", "rook", "queen", "king"};
  return names[static_cast<std::size_t>(kind)];
}

char letter_of(Kind kind) {
  return std::string_view("PSBRQK")[static_cast<std::size_t>(kind)];
}

std::string name_of_man(const Diagram& diagram, Square square) {
  const Piece piece = diagram.pieces[square].value_or(Piece{});
  return std::string{piece.side == Side::white ? 'w' : 'b', letter_of(piece.kind)} +
         name_of(square);
}

std::string text_of(const Position& position, Ply ply, Notation notation) {
  if (notation == Notation::uci) {
    const std::string squares = name_of(ply.from) + name_of(ply.to);
    const char promoted = std::string_view("pnbrqk")[static_cast<std::size_t>(ply.kind)];
    return ply.type == Ply::Type::promotion ? squares + promoted : squares;
  }
  std::string text = unmarked_text_of(position, ply, notation);
  const Position next = position.after(ply);
  if (!next.is_check()) return text;
  return text + (can_move(next) ? "+" : "#");
}

Position next_in_line(const Position& position, Ply ply, const Stipulation& stipulation,
                      std::size_t left) {
  const bool is_answered = left == 1 && stipulation.play != Play::direct;
  return stipulation.is_series && !is_answered ? position.after(ply).passed() : position.after(ply);
}

std::vector<std::string> moves_in(std::string_view text) {
  std::string storage;
  std::string plain(plain_typography(text, storage));
  for (std::size_t at = 0; (at = plain.find("e.p.")) != std::string::npos;) {
    plain.erase(at, 4);
  }
  std::vector<std::string> moves;
  for (text = plain; !text.empty();) {
    const std::string_view word = text.substr(0, text.find_first_of(" \t\r\n/"));
    text.remove_prefix(std::min(word.size() + 1, text.size()));
    if (std::string bare = bare_move(word); !bare.empty()) moves.push_back(std::move(bare));
  }
  return moves;
}

bool can_mean(std::string_view move, Ply ply) {
  std::string text = lower_case(move);
  std::ranges::replace(text, 'n', 's');
  std::ranges::replace(text, 'o', '0');
  if (ply.type == Ply::Type::castling && text == (ply.to > ply.from ? "00" : "000")) return true;
  const auto letter = [](Kind kind) { return lower_case(std::string(1, letter_of(kind))); };
  const std::string from = name_of(ply.from);
  const std::string end =
      name_of(ply.to) + (ply.type == Ply::Type::promotion ? letter(ply.kind) : "");
  if (!text.ends_with(end)) return false;
  text.resize(text.size() - end.size());
  if (text == from) return true;
  const Kind mover = mover_of(ply);
  // A small b is a file, and a capital a bishop.
  if (text.starts_with(letter(mover)) && move[0] != 'b') {
    text.erase(0, 1);
  } else if (mover != Kind::pawn || move[0] == 'B' ||
             (text.empty() && file_of(ply.from) != file_of(ply.to))) {
    return false;
  }
  return from.starts_with(text) || from.ends_with(text);
}

}  // namespace puzzlesmith::chess
