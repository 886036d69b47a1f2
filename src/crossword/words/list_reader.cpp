#include "crossword/words/list_reader.h"

#include <algorithm>
#include <cmath>

#include "core/text/characters.h"
#include "core/text/line_reader.h"
#include "core/text/number.h"
#include "crossword/letters.h"

namespace puzzlesmith::crossword {
namespace {

constexpr int usual_score = 50;
constexpr int name_score = 40;
constexpr int abbreviation_score = 30;

/// A spelling checker's list has a possessive for nearly every noun. They are not answers.
bool is_spelling_dictionary(std::string_view text) {
  std::size_t lines = 0;
  std::size_t possessives = 0;
  for (text = text.substr(0, 65536); !text.empty(); ++lines) {
    if (take_line(text).ends_with("'s")) ++possessives;
  }
  return lines > 1000 && possessives > lines / 10;
}

int score_by_capitals(std::string_view word) {
  const auto capitals = std::ranges::count_if(word, [](char c) { return c >= 'A' && c <= 'Z'; });
  if (capitals == 0) return usual_score;
  return capitals == 1 ? name_score : abbreviation_score;
}

std::optional<int> read_score(std::string_view text) {
  constexpr int highest = 1'000'000;
  const auto whole = read_number<int>(text);
  const double score =
      whole ? *whole : read_number<double>(trim(text, " \t\"+")).value_or(2 * highest);
  if (std::abs(score) <= highest) return static_cast<int>(whole ? score : std::round(score));
  return std::nullopt;
}

}  // namespace

void ListReader::add(std::string_view bytes) {
  const std::string decoded = LineReader(source_of(bytes)).rest();
  if (looks_binary(decoded.substr(0, 4096))) {
    throw InputError(0, "this is a binary file; save the word list as text");
  }
  std::string_view text = decoded;
  if (text.starts_with("\xEF\xBB\xBF")) text.remove_prefix(3);
  const bool is_dictionary = is_spelling_dictionary(text);
  const std::size_t before = words_;
  ++source_;
  for (line_ = 1; !text.empty(); ++line_) {
    add_line(trim(take_line(text)), is_dictionary);
  }
  if (words_ == before) throw InputError(0, "the list has no words");
}

void ListReader::add_line(std::string_view line, bool is_dictionary) {
  if (line.empty() || line.starts_with('#') || line.starts_with("//")) return;
  std::size_t split = line.find(';');
  if (split == std::string_view::npos) split = line.find('\t');
  if (split == std::string_view::npos) {
    // A comma may be part of a phrase.
    split = line.rfind(',');
    const bool has_score =
        split != std::string_view::npos &&
        (read_score(line.substr(split + 1)) || lower_case(trim(line.substr(split + 1))) == "score");
    if (!has_score) split = line.size();
  }
  const std::string_view word = line.substr(0, split);
  std::string_view rest = line.substr(std::min(split + 1, line.size()));
  // Some lists have a comment after the score.
  if (!rest.empty()) rest = rest.substr(0, rest.find(line[split]));
  if (trim(rest).empty()) {
    if (!is_dictionary) return add_word(word, usual_score);
    if (!word.ends_with("'s")) add_word(word, score_by_capitals(word));
  } else if (const std::optional<int> score = read_score(rest)) {
    add_word(word, *score);
  } else if (lower_case(trim(rest, " \"")) != "score") {
    throw InputError(line_, quote(rest) + " is not a score; expected WORD;SCORE, as in ORATE;50");
  }
}

void ListReader::add_word(std::string_view word, int score) {
  spelling_.resize(word.size());
  Symbol highest = 0;
  std::ranges::transform(word, spelling_.begin(), [&](char c) {
    const Symbol symbol = (c | 0x20) - 'a';
    highest = std::max(highest, symbol);
    return symbol;
  });
  if (highest >= 26) spelling_ = spell_slowly(word);
  if (spelling_.empty() || spelling_.size() > longest_word) return;
  Pile& pile = piles_[spelling_.size()];
  pile.spellings += spelling_;
  pile.scores.push_back(score);
  pile.sources.push_back(source_);
  ++words_;
}

Spelling ListReader::spell_slowly(std::string_view word) {
  Spelling spelling;
  for (const char32_t letter : folded(word)) {
    if (alphabet_.find(letter) == std::u32string::npos) {
      if (alphabet_.size() == most_symbols) {
        throw InputError(line_, "the lists have more than 38 letters and digits besides A to Z");
      }
      alphabet_ += letter;
    }
    spelling += static_cast<char>(alphabet_.find(letter));
  }
  return spelling;
}

}  // namespace puzzlesmith::crossword
