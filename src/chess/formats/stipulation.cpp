#include "chess/formats/stipulation.h"

#include <algorithm>

#include "chess/formats/words.h"
#include "core/text/characters.h"
#include "core/text/number.h"

namespace puzzlesmith::chess {
namespace {

/// In the order of Play.
constexpr std::array<std::string_view, 5> play_marks{"", "s", "r", "semi-r", "h"};
constexpr std::array<std::string_view, 5> play_words{"", "self", "reflex", "semi-reflex", "help"};

/// "selfmate" and "two" give "s#2". Empty if they are no such words.
std::string shorthand_of(std::string_view aim, const std::string& number) {
  constexpr std::array<std::string_view, 10> numbers{"one", "two",   "three", "four", "five",
                                                     "six", "seven", "eight", "nine", "ten"};
  const auto* const spelt = std::ranges::find(numbers, number);
  const std::string moves =
      spelt == numbers.end() ? number : std::to_string(spelt - numbers.begin() + 1);
  for (std::size_t play = 0; play < play_words.size(); ++play) {
    if (!aim.starts_with(play_words[play])) continue;
    const std::string_view goal = trim(aim.substr(play_words[play].size()), "-");
    std::string mark(play_marks[play]);
    if (goal == "mate" || goal == "mates" || goal == "checkmate")
      return mark.append("#").append(moves);
    if (goal == "stalemate") return mark.append("=").append(moves);
  }
  return "";
}

}  // namespace

std::optional<Stipulation> stipulation_in(std::string_view word) {
  std::string text = lower_case(word);
  for (const auto& [sign, plain] : {std::pair("‡", "#"), {"≠", "#"}, {"½", ".5"}, {",5", ".5"}}) {
    const std::size_t at = text.find(sign);
    if (at != std::string::npos) text.replace(at, std::string_view(sign).size(), plain);
  }
  std::string_view rest = text;
  // A star promises set play.
  if (rest.ends_with('*')) rest.remove_suffix(1);
  Stipulation stipulation{.is_series = rest.starts_with("ser"),
                          .is_half_short = rest.ends_with(".5")};
  if (stipulation.is_series) rest = trim(rest.substr(3), "-.");
  if (stipulation.is_half_short) rest.remove_suffix(2);
  const std::size_t goal = rest.find_first_of("#=");
  if (goal == std::string_view::npos) return std::nullopt;
  const auto* const play = std::ranges::find(play_marks, rest.substr(0, goal));
  const std::optional<std::uint32_t> moves = read_number<std::uint32_t>(rest.substr(goal + 1));
  if (play == play_marks.end() || !moves) return std::nullopt;
  stipulation.play = static_cast<Play>(play - play_marks.begin());
  stipulation.goal = rest[goal] == '#' ? Goal::mate : Goal::stalemate;
  if (stipulation.is_half_short && (stipulation.play != Play::help || stipulation.is_series)) {
    return std::nullopt;
  }
  const std::uint64_t length = std::uint64_t{*moves} + (stipulation.is_half_short ? 1 : 0);
  if (length < 1 || length > most_moves) {
    throw InputError(
        0, quote(word) + ": a problem has from 1 to " + std::to_string(most_moves) + " moves");
  }
  stipulation.moves = static_cast<int>(length);
  return stipulation;
}

std::optional<Stipulation> stipulation_among(std::string_view text) {
  Words words(text, 0);
  std::array<std::string, 4> last{};
  while (!words.peek().empty()) {
    std::ranges::rotate(last, last.begin() + 1);
    last[3] = lower_case(trim(words.take(), ".,;:!()[]{}\"'"));
    if (auto found = stipulation_in(last[3])) return found;
    if (last[2] != "in") continue;
    const bool is_apart = std::ranges::count(play_words, last[0]) > 0;
    const std::string prefix = last[0] == "series" ? "ser-" : "";
    const std::string aim = (is_apart ? last[0] : "") + last[1];
    if (auto found = stipulation_in(prefix + shorthand_of(aim, last[3]))) return found;
  }
  return std::nullopt;
}

Stipulation parse_stipulation(std::string_view text) {
  std::string word(text);
  std::erase(word, ' ');
  if (const std::optional<Stipulation> found = stipulation_in(word)) return *found;
  throw InputError(0, "the stipulation " + quote(text) +
                          " is not supported; those that are look like #2, =2, s#2, r#2, h#2, "
                          "h#2.5, h=2 and ser-h#7");
}

namespace {

std::string length_of(const Stipulation& stipulation) {
  return stipulation.is_half_short ? std::to_string(stipulation.moves - 1) + ".5"
                                   : std::to_string(stipulation.moves);
}

}  // namespace

std::string to_string(const Stipulation& stipulation) {
  return (stipulation.is_series ? "ser-" : "") +
         std::string(play_marks[static_cast<std::size_t>(stipulation.play)]) +
         (stipulation.goal == Goal::mate ? "#" : "=") + length_of(stipulation);
}

std::string words_of(const Stipulation& stipulation) {
  return capitalised((stipulation.is_series ? "series " : "") +
                     std::string(play_words[static_cast<std::size_t>(stipulation.play)]) +
                     (stipulation.goal == Goal::mate ? "mate in " : "stalemate in ") +
                     length_of(stipulation));
}

}  // namespace puzzlesmith::chess
