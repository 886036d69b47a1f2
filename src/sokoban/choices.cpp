#include "sokoban/choices.h"

#include <algorithm>
#include <stdexcept>

#include "core/choices.h"
#include "core/text/characters.h"
#include "core/text/number.h"
#include "sokoban/formats/lines.h"
#include "sokoban/formats/run_length.h"

namespace puzzlesmith::sokoban {
namespace {

Aim aim_named(std::string_view name) {
  const std::string word = lower_case(name);
  if (word == "pushes") return Aim::pushes;
  if (word == "moves") return Aim::moves;
  if (word == "lines") return Aim::pushes_then_lines;
  throw std::invalid_argument("expected pushes, moves or lines");
}

std::size_t bytes_in(std::string_view megabytes) {
  const std::size_t number = read_number<std::uint32_t>(megabytes).value_or(0);
  if (number == 0) throw std::invalid_argument("expected a whole number of megabytes, from 1");
  return number << 20;
}

std::vector<std::string> solutions_in(std::string_view text) {
  // The text of a file always ends a line.
  if (!text.ends_with('\n') && !text.empty() && !looks_like_moves(text)) {
    throw std::invalid_argument("there is no such file, and these are not moves (l, u, r and d)");
  }
  std::vector<std::string> solutions;
  while (!text.empty()) {
    const std::string_view line = text.substr(0, text.find('\n'));
    text.remove_prefix(std::min(line.size() + 1, text.size()));
    if (line.starts_with(';') || line.starts_with('#')) continue;
    solutions.push_back(clean_text(value_of(line, "solution").value_or(line)));
  }
  return solutions;
}

void apply(std::string_view option, std::string_view value, Choices& choices) {
  if (option == "--optimal") choices.aim = aim_named(value);
  if (option == "--any") choices.aim = Aim::any;
  if (option == "--memory") choices.memory = bytes_in(value);
  if (option == "--solution") choices.solutions = solutions_in(value);
  if (option == "--replay") choices.replays_own = true;
}

}  // namespace

Choices choices_of(const GenreChoices& given) {
  if (given.contains("--any") && given.contains("--optimal")) {
    throw std::invalid_argument("--any does not go with --optimal");
  }
  if (given.contains("--replay") && given.contains("--solution")) {
    throw std::invalid_argument("--replay does not go with --solution");
  }
  Choices choices;
  apply_each(given, [&](std::string_view option, std::string_view value) {
    apply(option, value, choices);
  });
  return choices;
}

}  // namespace puzzlesmith::sokoban
