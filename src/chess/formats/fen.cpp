#include <algorithm>

#include "chess/board/notation.h"
#include "chess/formats/formats.h"
#include "core/text/characters.h"
#include "core/text/number.h"

namespace puzzlesmith::chess {
namespace {

/// Fills the board from a8 to h1.
class Placer {
 public:
  Placer(Language language, bool is_popeye) : language_(language), is_popeye_(is_popeye) {}

  Diagram read(std::string_view text) {
    // Beside S, N is a nightrider.
    n_is_knight_ = language_ == Language::english && text.find_first_of("Ss") == std::string::npos;
    const auto ranks = std::ranges::count(text, '/') + 1;
    if (!is_popeye_ && ranks != 8) {
      throw InputError(0, "the FEN has " + std::to_string(ranks) + " ranks, expected 8");
    }
    while (!text.empty()) {
      text.remove_prefix(read_one(text));
    }
    end_rank();
    return diagram_;
  }

 private:
  /// Gives the characters that it used.
  std::size_t read_one(std::string_view text) {
    if (text[0] == '/') {
      end_rank();
      return 1;
    }
    if (is_digit(text[0])) {
      const std::size_t digits = is_popeye_ && text.size() > 1 && is_digit(text[1]) ? 2 : 1;
      filled_ += read_number<int>(text.substr(0, digits)).value_or(0);
      return digits;
    }
    if (text[0] == '=') throw InputError(0, "neutral pieces are fairy pieces, and not supported");
    if (is_popeye_ && text.size() > 1 && (text[0] == '+' || text[0] == '-')) {
      place(text.substr(1, text[1] == '.' ? 3 : 1), text[0] == '+' ? Side::white : Side::black);
      return 2;
    }
    if (text[0] == '(')
      throw InputError(0, fairy_piece_words(text.substr(1, text.find(')') - 1), language_));
    if (!is_letter(text[0]) && text[0] != '.') {
      throw InputError(0, "a FEN cannot hold " + quote(text.substr(0, text.find('/'))));
    }
    place(text.substr(0, text[0] == '.' ? 3 : 1), text[0] < 'a' ? Side::white : Side::black);
    return 1;
  }

  void place(std::string_view letters, Side side) {
    const std::optional<Kind> kind = kind_lettered(letters, language_, n_is_knight_ && !is_popeye_);
    if (!kind) throw InputError(0, fairy_piece_words(trim(letters, "."), language_));
    if (filled_ < 64) diagram_.pieces[filled_ ^ 56] = Piece{side, *kind};
    ++filled_;
  }

  void end_rank() {
    const int squares = filled_ - ranks_ * 8;
    if (!is_popeye_ && squares != 8) {
      throw InputError(0, "rank " + std::to_string(8 - ranks_) + " has " + std::to_string(squares) +
                              " squares, expected 8");
    }
    if (filled_ > 64) throw InputError(0, "the position has more than 64 squares");
    ++ranks_;
  }

  Language language_;
  bool is_popeye_;
  bool n_is_knight_ = false;
  Diagram diagram_{};
  int filled_ = 0;
  int ranks_ = 0;
};

/// Rights that the men's places rule out anyway are left open, for a twin that brings them home.
void read_castling(std::string_view field, Diagram& diagram) {
  for (std::size_t right = 0; right < rook_homes.size(); ++right) {
    diagram.may_castle[right] = field.find(std::string_view("KQkq")[right]) != std::string::npos ||
                                !is_set_to_castle(diagram, right);
  }
}

}  // namespace

Diagram read_placement(std::string_view text, Language language, bool is_popeye) {
  return Placer(language, is_popeye).read(text);
}

Fen read_fen(Words& words) {
  Fen fen{read_placement(words.take(), Language::english, false)};
  const std::string turn = lower_case(words.peek());
  if (turn != "w" && turn != "b") return fen;
  fen.turn = turn == "w" ? Side::white : Side::black;
  words.take();
  if (words.peek().empty() || words.peek().find_first_not_of("KQkq-") != std::string::npos) {
    return fen;
  }
  read_castling(words.take(), fen.diagram);
  fen.diagram.en_passant = square_named(words.peek());
  if (fen.diagram.en_passant || words.peek() == "-") words.take();
  if (fen.diagram.en_passant && !grants_en_passant(fen.diagram, Side::white) &&
      !grants_en_passant(fen.diagram, Side::black)) {
    throw InputError(0, "no pawn can just have passed the en passant square " +
                            name_of(*fen.diagram.en_passant));
  }
  for (int clock = 0; clock < 2 && read_number<unsigned>(words.peek()); ++clock) {
    words.take();
  }
  return fen;
}

std::string placement_of(const Diagram& diagram) {
  std::string text;
  for (int place = 0; place < 64; ++place) {
    if (place > 0 && place % 8 == 0) text += '/';
    if (const std::optional<Piece>& piece = diagram.pieces[place ^ 56]) {
      const std::string_view letters = piece->side == Side::white ? "PNBRQK" : "pnbrqk";
      text += letters[static_cast<std::size_t>(piece->kind)];
    } else if (!text.empty() && is_digit(text.back())) {
      ++text.back();
    } else {
      text += '1';
    }
  }
  return text;
}

}  // namespace puzzlesmith::chess
