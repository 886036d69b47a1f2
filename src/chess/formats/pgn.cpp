// PGN has no field for a stipulation. It is taken from a Stipulation tag, or else from any other
// tag or a comment, or else from moves that end in mate.

#include <algorithm>
#include <map>

#include "chess/board/notation.h"
#include "chess/formats/formats.h"
#include "chess/formats/stipulation.h"
#include "core/text/characters.h"

namespace puzzlesmith::chess {
namespace {

struct Game {
  std::uint64_t line = 0;
  std::map<std::string, std::string> tags{};
  std::string moves{};
  std::string comments{};
  /// Of the comments and side lines that are open.
  bool is_in_comment = false;
  int depth = 0;

  [[nodiscard]] std::string tag(const std::string& name) const {
    const auto found = tags.find(name);
    return found == tags.end() || found->second.starts_with('?') ? "" : found->second;
  }

  void add_tags(std::string_view text) {
    while (text.starts_with('[')) {
      const std::size_t open = text.find('"');
      if (open == std::string_view::npos) return;
      std::string& value = tags[lower_case(trim(text.substr(1, open - 1)))];
      std::size_t at = open + 1;
      for (value.clear(); at < text.size() && text[at] != '"'; ++at) {
        if (text[at] == '\\' && at + 1 < text.size()) ++at;
        value += text[at];
      }
      text.remove_prefix(std::min(text.find('[', at), text.size()));
    }
  }

  void add_moves(std::string_view text) {
    for (std::size_t at = 0; at < text.size(); ++at) {
      const char c = text[at];
      if (is_in_comment || c == '{') {
        is_in_comment = c != '}';
        comments += c;
      } else if (c == ';') {
        comments += text.substr(at + 1);
        break;
      } else if (c == '(' || c == ')') {
        depth += c == '(' ? 1 : -1;
      } else if (depth == 0) {
        moves += c;
      }
    }
    moves += ' ';
    comments += ' ';
  }
};

/// The side to move mates with the last of an odd number of moves.
std::optional<Stipulation> stipulation_of_moves(const std::string& text) {
  const std::size_t mate = text.find('#');
  if (mate == std::string::npos) return std::nullopt;
  const auto half_moves = std::ranges::count_if(
      moves_in(text.substr(0, mate)),
      [](const auto& move) { return is_letter(move[0]) || move.starts_with("00"); });
  if (half_moves % 2 == 0) return std::nullopt;
  return stipulation_in("#" + std::to_string(half_moves / 2 + 1));
}

std::optional<Stipulation> stipulation_hinted(const Game& game) {
  std::vector<std::string> texts{game.tag("event"), game.tag("white"), game.tag("black"),
                                 game.comments};
  // "Mate in 2" is surer than "#2", which may number the problem.
  std::ranges::stable_partition(texts, [](const std::string& text) {
    return lower_case(text).find("mate in") != std::string::npos;
  });
  for (const std::string& text : texts) {
    const std::size_t words = lower_case(text).find("mate in");
    if (words != std::string::npos) {
      std::string spelt = text;
      std::erase(spelt, '#');
      if (auto found = stipulation_among(spelt)) return found;
    }
    const std::string_view first = trim(Words(trim(text, " {"), 0).peek(), "}.,:");
    if (auto found = stipulation_in(first)) return found;
  }
  return stipulation_of_moves(game.moves);
}

Problem problem_of(const Game& game, const Fallback& fallback) {
  const std::string variant = lower_case(game.tag("variant"));
  if (!variant.empty() && variant != "standard" && variant != "chess" &&
      variant != "from position") {
    throw InputError(0, "the fairy variant " + quote(game.tag("variant")) + " is not supported");
  }
  if (!game.tag("condition").empty()) {
    throw InputError(0,
                     "the fairy condition " + quote(game.tag("condition")) + " is not supported");
  }
  const std::string text = game.tag("fen");
  if (text.empty()) throw InputError(0, "this game has no FEN tag");
  Words words(text, 0);
  const Fen fen = read_fen(words);
  Problem problem{.diagram = fen.diagram, .title = game.tag("event")};
  if (!game.tag("stipulation").empty()) {
    const std::optional<Stipulation> spelt = stipulation_among(game.tag("stipulation"));
    problem.stipulation = spelt ? *spelt : parse_stipulation(game.tag("stipulation"));
    return problem;
  }
  Fallback stipulation = stipulation_hinted(game);
  if (!stipulation) stipulation = fallback;
  if (!stipulation) throw no_stipulation_error();
  problem.stipulation = *stipulation;
  problem.stipulation.is_reversed = stipulation->play == Play::direct && fen.turn == Side::black;
  return problem;
}

}  // namespace

void read_pgn(std::string_view text, const Fallback& fallback, const Collect& collect) {
  Game game;
  const auto finish = [&] {
    if (!game.tags.empty()) collect(game.line, [&] { return problem_of(game, fallback); });
    game = {};
  };
  for (std::uint64_t number = 1; !text.empty(); ++number) {
    const std::string_view line = trim(text.substr(0, text.find('\n')));
    text.remove_prefix(std::min(text.find('\n'), text.size() - 1) + 1);
    if (line.starts_with('[') && (!game.is_in_comment || line.starts_with("[Event "))) {
      const std::string name = lower_case(Words(line.substr(1), 0).peek());
      if (!game.moves.empty() || game.tags.contains(name)) finish();
      if (game.tags.empty()) game.line = number;
      game.add_tags(line);
    } else if (!line.empty() && !line.starts_with('%')) {
      game.add_moves(line);
    }
  }
  finish();
}

}  // namespace puzzlesmith::chess
