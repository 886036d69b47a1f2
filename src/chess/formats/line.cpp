// A problem on one line: a FEN, and then either a stipulation with its twins, or EPD's operations.

#include <algorithm>

#include "chess/formats/commands.h"
#include "chess/formats/formats.h"
#include "chess/formats/stipulation.h"
#include "core/text/characters.h"
#include "core/text/number.h"

namespace puzzlesmith::chess {
namespace {

constexpr std::string_view separators = " \t,;|\"'";

bool is_placement(std::string_view word) {
  const auto slashes = std::ranges::count(word, '/');
  const auto is_usual = [](char c) {
    return std::string_view("KQRBNSPkqrbnsp12345678/").find(c) != std::string_view::npos;
  };
  const auto unusual = word.size() - std::ranges::count_if(word, is_usual);
  return slashes >= 5 && slashes <= 9 && word.size() < 100 && unusual * 3 < word.size() - slashes &&
         word.find("//") == std::string_view::npos && std::ranges::any_of(word, is_letter) &&
         std::ranges::any_of(word, is_digit);
}

std::size_t start_of_fen(std::string_view line) {
  for (std::size_t at = 0; at < line.size();) {
    const std::string_view word = line.substr(at, line.find_first_of(separators, at) - at);
    if (is_placement(word)) return at;
    at += word.size() + 1;
  }
  return std::string_view::npos;
}

bool is_line_command(const Words& words) {
  constexpr std::array<std::string_view, 8> commands{"twin",       "zeroposition", "solutions",
                                                     "key",        "duplex",       "halfduplex",
                                                     "nocastling", "enpassant"};
  return std::ranges::count(commands, lower_case(words.peek())) > 0;
}

void read_solutions(Words& words, Intention& intention) {
  const std::string_view number = words.take();
  intention.or_more = number.ends_with('+');
  intention.solutions = read_number<std::uint64_t>(trim(number, "+"));
  if (!intention.solutions) words.refuse("expected a number of solutions, not " + quote(number));
}

void read_commands(Words& words, Problem& problem) {
  Deferred deferred;
  while (!words.peek().empty()) {
    if (is_line_command(words) && read_option(words, problem, deferred)) continue;
    const std::string word = lower_case(words.peek());
    const std::string_view written = words.take();
    if (word == "twin" || word == "zeroposition") {
      problem.is_zero_position = problem.is_zero_position || word != "twin";
      problem.twins.push_back(read_twin(words, true, is_line_command));
    } else if (word == "key") {
      problem.intention.keys.emplace_back(words.take());
    } else if (word == "solutions") {
      read_solutions(words, problem.intention);
    } else if (read_number<unsigned>(word) && lower_case(words.peek()).starts_with("sol")) {
      problem.intention.solutions = read_number<unsigned>(word);
      words.take();
    } else {
      words.refuse(quote(written) +
                   " is not understood; fairy conditions are not supported, and "
                   "a title goes after a semicolon");
    }
  }
  deferred.apply_to(problem);
}

/// In EPD the side to move is the one that mates. False if there is no such operation.
bool read_operations(std::string_view text, std::optional<Side> turn, Problem& problem) {
  bool has_mate = false;
  while (!text.empty()) {
    const std::size_t quotes = text.find('"');
    const std::size_t from = quotes < text.find(';') ? text.find('"', quotes + 1) : 0;
    Words words(text.substr(0, text.find(';', from)), 0);
    text.remove_prefix(std::min(text.find(';', from), text.size() - 1) + 1);
    const std::string code = lower_case(words.take());
    const std::string operand(trim(words.take_line(), "\""));
    if (code == "id") problem.title = operand;
    if (code != "dm" && (code != "bm" || !operand.starts_with('#'))) continue;
    problem.stipulation = parse_stipulation(code == "dm" ? "#" + operand : operand);
    problem.stipulation.is_reversed = turn == Side::black;
    has_mate = true;
  }
  return has_mate;
}

/// The line from its FEN on, with a table's quotes and commas made plain.
std::string plain_line(std::string_view line) {
  std::string text(line);
  const std::size_t end = std::min({text.find(" id "), text.find(" ; "), text.size()});
  for (std::size_t at = 0; at < end; ++at) {
    const bool is_half = text.compare(at, 2, ",5") == 0 && at > 0 && is_digit(text[at - 1]);
    // A comma and a space go on with the stipulation, which may name a fairy condition.
    if (text.compare(at, 2, ", ") == 0) text[at] = ' ';
    if ((text[at] == ',' && !is_half) || text[at] == '|') text[at] = '\t';
    if (text[at] == '"' || text[at] == '\'') text[at] = ' ';
  }
  // A semicolon straight after the FEN only parts it from the stipulation.
  const std::size_t semicolon = text.find(';');
  if (semicolon != std::string::npos && text.find_first_of("#=") > semicolon &&
      stipulation_in(trim(Words(text.substr(semicolon + 1), 0).peek(), ";"))) {
    text[semicolon] = ' ';
  }
  return text;
}

}  // namespace

bool has_fen(std::string_view line) {
  return line.find('/') != std::string_view::npos && start_of_fen(line) != std::string_view::npos;
}

InputError no_stipulation_error() {
  return {0, "there is no stipulation; add one, such as #2, or give --stipulation"};
}

Problem read_fen_line(std::string_view line, const Fallback& fallback) {
  const std::size_t start = start_of_fen(line);
  const std::string_view before = trim(line.substr(0, start), " \t,;|\"':");
  const std::string text = plain_line(line.substr(start));
  Words words(text, 0);
  const Fen fen = read_fen(words);
  Problem problem{.diagram = fen.diagram, .title = std::string(before)};
  const std::string_view rest = words.take_line();
  if (read_operations(rest, fen.turn, problem)) return problem;

  // Further columns belong to whoever wrote the table.
  const std::string_view field = rest.substr(0, rest.find('\t'));
  const std::string_view commands = trim(field.substr(0, field.find(';')));
  if (field.find(';') != std::string_view::npos)
    problem.title = trim(field.substr(field.find(';') + 1));
  words = Words(commands, 0);
  const std::optional<Stipulation> spelt = stipulation_among(commands.empty() ? before : commands);
  if (commands.empty() || is_line_command(words)) {
    const Fallback given = commands.empty() && spelt ? spelt : fallback;
    if (!given) throw no_stipulation_error();
    problem.stipulation = *given;
  } else if (spelt && commands.find(" in ") != std::string_view::npos) {
    problem.stipulation = *spelt;
    words = Words(trim(commands.substr(commands.find(" in ") + 4), "."), 0);
    words.take();
    if (words.peek() == "move" || words.peek() == "moves") words.take();
  } else {
    std::string word(words.take());
    if (word.ends_with('#') || word.ends_with('=')) word += words.take();
    problem.stipulation = parse_stipulation(word);
  }
  read_commands(words, problem);
  return problem;
}

}  // namespace puzzlesmith::chess
