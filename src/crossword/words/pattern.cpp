#include "crossword/words/pattern.h"

#include <stdexcept>

#include "core/text/characters.h"
#include "crossword/letters.h"

namespace puzzlesmith::crossword {
namespace {

constexpr SymbolSet any_symbol = ~SymbolSet{0};
constexpr SymbolSet vowels =
    set_of(0) | set_of('E' - 'A') | set_of('I' - 'A') | set_of('O' - 'A') | set_of('U' - 'A');
constexpr SymbolSet consonants = (set_of(26) - 1) & ~vowels;

/// Takes a pattern apart, from the front.
class Scanner {
 public:
  Scanner(std::string_view text, const Lexicon& lexicon) : text_(text), lexicon_(lexicon) {}

  [[nodiscard]] bool is_done() const { return text_.empty(); }

  bool take(std::string_view marks) {
    if (is_done() || marks.find(text_[0]) == std::string_view::npos) return false;
    text_.remove_prefix(1);
    return true;
  }

  /// One set for most characters, two for a ligature, and none for a space or an apostrophe.
  [[nodiscard]] std::vector<SymbolSet> take_letters() {
    if (take("?._")) return {any_symbol};
    if (take("@")) return {vowels};
    if (take("#")) return {consonants};
    if (take("[")) return {take_class()};
    if (std::string_view("]{}()/|*^$+\\").find(text_[0]) != std::string_view::npos) {
      throw std::invalid_argument(quote(text_.substr(0, 1)) + " has no meaning there");
    }
    std::vector<SymbolSet> sets;
    for (const char32_t letter : take_folded()) {
      sets.push_back(between(letter, letter));
    }
    return sets;
  }

  /// One side of a Schrödinger square, and the mark that ends it.
  [[nodiscard]] SymbolSet take_reading(std::string_view end) {
    const std::vector<SymbolSet> sets = is_done() ? std::vector<SymbolSet>() : take_letters();
    if (sets.size() == 1 && take(end)) return sets[0];
    throw std::invalid_argument("a square with two readings is written {c/b}, or {?/?} for any");
  }

 private:
  std::u32string take_folded() {
    const std::string_view before = text_;
    take_character(text_);
    return folded(before.substr(0, before.size() - text_.size()));
  }

  [[nodiscard]] SymbolSet between(char32_t first, char32_t last) const {
    SymbolSet set = 0;
    for (int symbol = 0; symbol < std::ssize(lexicon_.alphabet()); ++symbol) {
      const char32_t letter = lexicon_.alphabet()[symbol];
      if (letter >= first && letter <= last) set |= set_of(symbol);
    }
    return set;
  }

  SymbolSet take_class() {
    const bool is_negated = take("^!");
    SymbolSet set = 0;
    char32_t previous = 0;
    while (!take("]")) {
      const bool is_range = previous != 0 && take("-");
      if (is_done()) throw std::invalid_argument("a '[' has no ']'");
      for (const char32_t letter : take_folded()) {
        if (is_range && letter < previous) throw std::invalid_argument("a range runs backwards");
        set |= between(is_range ? previous : letter, letter);
        previous = letter;
      }
    }
    if (previous == 0) throw std::invalid_argument("a class such as [aeiou] needs a letter");
    return is_negated ? ~set : set;
  }

  std::string_view text_;
  const Lexicon& lexicon_;
};

void read_anagram(Scanner& scanner, Pattern& pattern) {
  pattern.is_anagram_open = false;
  while (!scanner.is_done()) {
    if (scanner.take("*")) {
      pattern.is_anagram_open = true;
      continue;
    }
    for (const SymbolSet letters : scanner.take_letters()) {
      pattern.anagram.push_back(letters);
    }
  }
  if (pattern.anagram.empty()) throw std::invalid_argument("a '/' needs letters after it");
}

}  // namespace

Pattern::Pattern(std::string_view text, const Lexicon& lexicon) {
  constexpr std::size_t longest = 1000;
  if (text.size() > longest) throw std::invalid_argument("the limit is 1,000 characters");
  Scanner scanner(trim(text), lexicon);
  while (!scanner.is_done()) {
    if (scanner.take("/")) {
      read_anagram(scanner, *this);
    } else if (scanner.take("*")) {
      if (runs.size() == 1 || !runs.back().empty()) runs.emplace_back();
    } else if (scanner.take("{(")) {
      runs.back().push_back({scanner.take_reading("/|"), scanner.take_reading("})")});
      has_readings = true;
    } else {
      for (const SymbolSet letters : scanner.take_letters()) {
        runs.back().push_back({letters});
      }
    }
  }
  if (runs.size() > 1 || !runs[0].empty()) return;
  if (anagram.empty()) throw std::invalid_argument("the pattern is empty");
  runs.emplace_back();
}

}  // namespace puzzlesmith::crossword
