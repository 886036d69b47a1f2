#include "chess/formats/commands.h"

#include <algorithm>

#include "chess/board/notation.h"
#include "chess/formats/stipulation.h"
#include "core/text/characters.h"

namespace puzzlesmith::chess {
namespace {

constexpr auto colour_words = std::to_array<Keyword>(
    {{"white", "blanc", "weiss"}, {"black", "noir", "schwarz"}, {"neutral", "neutre", "neutral"}});

/// The first ten are in the order of Change::Type.
constexpr auto twinning_words = std::to_array<Keyword>({
    {"move", "deplacement", "versetze"},
    {"exchange", "echange", "tausche"},
    {"remove", "ote", "entferne"},
    {"add", "ajoute", "hinzufuegen"},
    {"substitute", "remplace", "ersetze"},
    {"rotate", "rotation", "drehung"},
    {"mirror", "miroir", "spiegelung"},
    {"shift", "translation", "verschiebung"},
    {"polishtype", "couleurechange", "farbwechsel"},
    {"stipulation", "enonce", "forderung"},
    {"continued", "enplus", "ferner"},
    {"condition", "condition", "bedingung"},
});

void read_man(Words& words, Side side, bool n_is_knight, std::vector<Placing>& men) {
  const std::string_view word = words.take();
  for (const std::size_t letters : {1, 2}) {
    const std::vector<Square> squares = squares_in(word.substr(std::min(letters, word.size())));
    if (squares.empty()) continue;
    const std::string_view name = word.substr(0, letters);
    const std::optional<Kind> kind = kind_lettered(name, words.language(), n_is_knight);
    if (!kind) words.refuse(fairy_piece_words(name, words.language()));
    for (const Square square : squares) {
      men.push_back({{side, *kind}, square});
    }
    return;
  }
  const bool is_word = word.size() > 2 && std::ranges::all_of(word, is_letter);
  words.refuse(is_word
                   ? quote(word) +
                         " is a fairy piece type or an unknown command, and is not "
                         "supported"
                   : "expected a piece and its squares, such as Pa2b2, but found " + quote(word));
}

std::vector<Square> read_squares(Words& words, std::size_t least) {
  std::vector<Square> squares;
  while (squares.size() < least || !squares_in(words.peek()).empty()) {
    const std::string_view word = words.take();
    const std::vector<Square> more = squares_in(word);
    if (more.empty()) words.refuse("expected a square, but found " + quote(word));
    squares.insert(squares.end(), more.begin(), more.end());
  }
  return squares;
}

Kind read_kind(Words& words, bool n_is_knight) {
  const std::string_view word = words.take();
  const std::optional<Kind> kind = kind_lettered(word, words.language(), n_is_knight);
  if (!kind) words.refuse(fairy_piece_words(word, words.language()));
  return *kind;
}

Change read_mirror(Words& words) {
  const std::string word = lower_case(words.take());
  for (const std::string_view axis : {"a1<-->h1", "a1<-->a8", "a1<-->h8", "a8<-->h1"}) {
    if (word != axis) continue;
    const std::vector<Square> corners = squares_in(word.substr(0, 2) + word.substr(6));
    return {Change::Type::mirror, corners[0], corners[1]};
  }
  words.refuse("a mirror is a1<-->h1, a1<-->a8, a1<-->h8 or a8<-->h1, not " + quote(word));
}

Change read_change(Words& words, Change::Type type, bool n_is_knight) {
  Change change{type};
  if (type == Change::Type::mirror) return read_mirror(words);
  if (type == Change::Type::stipulation) {
    change.stipulation = parse_stipulation(words.take());
  } else if (type == Change::Type::substitute) {
    change.replaced = read_kind(words, n_is_knight);
    change.piece.kind = read_kind(words, n_is_knight);
  } else if (type == Change::Type::rotate) {
    constexpr std::array<std::string_view, 3> angles{"90", "180", "270"};
    change.quarter_turns = std::ranges::find(angles, words.take()) - angles.begin() + 1;
    if (change.quarter_turns > 3) words.refuse("a twin rotates by 90, 180 or 270");
  } else if (type != Change::Type::recolour) {
    const std::vector<Square> squares = read_squares(words, 2);
    if (squares.size() > 2) words.refuse("this change of a twin takes two squares");
    change.from = squares[0];
    change.to = squares[1];
  }
  return change;
}

std::string command_of(const Change& change) {
  std::string name(twinning_words[static_cast<std::size_t>(change.type)][0]);
  const std::string from = name_of(change.from);
  const std::string to = name_of(change.to);
  const std::string letter(1, letter_of(change.piece.kind));
  switch (change.type) {
    case Change::Type::remove:
      return name + " " + from;
    case Change::Type::add:
      return name + " " + lower_case(name_of(change.piece.side)) + " " + letter + to;
    case Change::Type::substitute:
      return name + " " + letter_of(change.replaced) + " " + letter;
    case Change::Type::rotate:
      return name + " " + std::to_string(change.quarter_turns * 90);
    case Change::Type::mirror:
      return name + " " + from + "<-->" + to;
    case Change::Type::recolour:
      return name;
    case Change::Type::stipulation:
      return name + " " + to_string(change.stipulation);
    default:
      return name + " " + from + " " + to;
  }
}

}  // namespace

std::vector<Placing> read_men(Words& words, bool n_is_knight, bool (*is_command)(const Words&)) {
  std::vector<Placing> men;
  std::optional<Side> side;
  while (!words.peek().empty()) {
    const std::string_view colour = words.match(colour_words);
    if (colour.empty() && (is_command(words) || !words.match(twinning_words).empty())) break;
    if (colour.empty() && side) {
      read_man(words, *side, n_is_knight, men);
      continue;
    }
    const std::string_view word = words.take();
    if (colour.empty()) words.refuse("expected white or black, but found " + quote(word));
    if (colour == "neutral") words.refuse("neutral pieces are fairy pieces, and not supported");
    side = colour == "white" ? Side::white : Side::black;
  }
  return men;
}

void place_men(const std::vector<Placing>& men, Diagram& diagram) {
  for (const auto& [piece, square] : men) {
    std::optional<Piece>& place = diagram.pieces[square];
    if (place && place != piece) throw InputError(0, "two pieces stand on " + name_of(square));
    place = piece;
  }
}

Twin read_twin(Words& words, bool n_is_knight, bool (*is_command)(const Words&)) {
  Twin twin;
  for (std::string_view name; !(name = words.match(twinning_words)).empty();) {
    // "rem" on a line of its own starts a remark, unless a square follows.
    Words ahead = words;
    ahead.take();
    if (name == "remove" && is_command(words) && squares_in(ahead.peek()).empty()) break;
    words.take();
    const auto type = static_cast<Change::Type>(
        std::ranges::find(twinning_words, name, [](const Keyword& word) { return word[0]; }) -
        twinning_words.begin());
    if (name == "condition") {
      words.refuse("the fairy condition " + quote(words.take_line()) + " is not supported");
    } else if (name == "continued") {
      twin.is_continued = true;
    } else if (type == Change::Type::add) {
      for (const auto& [piece, square] : read_men(words, n_is_knight, is_command)) {
        twin.changes.push_back({.type = type, .to = square, .piece = piece});
      }
    } else if (type == Change::Type::remove) {
      for (const Square square : read_squares(words, 1)) {
        twin.changes.push_back({type, square});
      }
    } else {
      twin.changes.push_back(read_change(words, type, n_is_knight));
    }
  }
  if (twin.changes.empty()) {
    words.refuse("expected a twin's change, such as 'move a1 b2', but found " +
                 quote(words.peek()));
  }
  return twin;
}

std::string commands_of(const Twin& twin) {
  std::vector<std::string> commands;
  if (twin.is_continued) commands.emplace_back("continued");
  std::ranges::transform(twin.changes, std::back_inserter(commands), command_of);
  return joined(commands, " ");
}

}  // namespace puzzlesmith::chess
