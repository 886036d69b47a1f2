#include "chess/formats/words.h"

#include <algorithm>

#include "chess/board/notation.h"
#include "core/text/characters.h"
#include "puzzlesmith/input_error.h"

namespace puzzlesmith::chess {
namespace {

constexpr std::string_view blanks = " \t\r\n";

}  // namespace

std::string_view Words::peek() const {
  const std::string_view text =
      rest_.substr(std::min(rest_.find_first_not_of(blanks), rest_.size()));
  return text.substr(0, text.find_first_of(blanks));
}

std::string_view Words::take() {
  const std::string_view word = peek();
  if (word.empty()) return word;
  line_ += std::count(rest_.data(), word.data(), '\n');
  rest_.remove_prefix(word.data() - rest_.data() + word.size());
  return word;
}

std::string_view Words::take_line() {
  const std::string_view line = rest_.substr(0, rest_.find('\n'));
  rest_.remove_prefix(line.size());
  return trim(line, blanks);
}

bool Words::is_at_line_end() const {
  const std::size_t next = rest_.find_first_not_of(" \t\r");
  return next == std::string_view::npos || rest_[next] == '\n';
}

std::string_view Words::match_among(const Keyword* keywords, std::size_t count) const {
  const std::string word = lower_case(peek());
  std::string_view meaning;
  int fits = 0;
  for (const Keyword& keyword : std::span(keywords, count)) {
    const std::string_view spelling = keyword[static_cast<std::size_t>(language_)];
    if (spelling == word) return keyword[0];
    if (!spelling.starts_with(word)) continue;
    meaning = keyword[0];
    ++fits;
  }
  return fits == 1 && !word.empty() ? meaning : "";
}

void Words::refuse(const std::string& cause) const {
  throw InputError(line_, cause);
}

std::optional<Kind> kind_lettered(std::string_view letters, Language language, bool n_is_knight) {
  constexpr Keyword alphabets{"psbrqk", "pcftdr", "bsltdk"};
  const std::string letter = lower_case(letters);
  if (n_is_knight && letter == "n") return Kind::knight;
  const std::size_t kind = alphabets[static_cast<std::size_t>(language)].find(letter);
  if (letter.size() != 1 || kind == std::string_view::npos) return std::nullopt;
  return static_cast<Kind>(kind);
}

std::string fairy_piece_words(std::string_view letters, Language language) {
  constexpr auto known = std::to_array<std::pair<Keyword, std::string_view>>({
      {{"g", "s", "g"}, "grasshopper"},
      {{"n", "n", "n"}, "nightrider; Popeye's knight is S"},
      {{"z", "z", "z"}, "zebra"},
      {{"ca", "ca", "ca"}, "camel"},
      {{"am", "am", "am"}, "amazon"},
      {{"li", "li", "li"}, "lion"},
      {{"le", "le", "le"}, "leo"},
      {{"pa", "pa", "pa"}, "pao"},
      {{"ma", "ma", "ma"}, "mao"},
      {{"va", "va", "va"}, "vao"},
  });
  std::string words = "the fairy piece " + quote(letters);
  for (const auto& [spellings, name] : known) {
    if (spellings[static_cast<std::size_t>(language)] != lower_case(letters)) continue;
    words.append(" (").append(name).append(")");
  }
  return words + " is not supported";
}

std::vector<Square> squares_in(std::string_view word) {
  std::vector<Square> squares;
  for (; !word.empty(); word.remove_prefix(2)) {
    const std::optional<Square> square = square_named(word.substr(0, 2));
    if (!square) return {};
    squares.push_back(*square);
  }
  return squares;
}

}  // namespace puzzlesmith::chess
