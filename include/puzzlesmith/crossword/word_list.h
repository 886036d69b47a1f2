#pragma once

#include <cstddef>
#include <limits>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace puzzlesmith::crossword {

class Lexicon;

struct Word {
  /// In capitals, with no accents, spaces or punctuation.
  std::string text{};
  int score = 0;

  friend bool operator==(const Word&, const Word&) = default;
};

/// The two readings of a Schrödinger entry, or of one that crosses it.
struct WordPair {
  Word first{};
  Word second{};
};

/// Scored words, indexed for search. It never changes, and copies share the index.
class WordList {
 public:
  static constexpr int no_minimum = std::numeric_limits<int>::min();
  static constexpr std::size_t all = std::numeric_limits<std::size_t>::max();

  /// Each text has `WORD;SCORE` or a word on each line. A later text's score replaces an earlier
  /// one's, and then words that score less than the minimum are left out. Throws InputError.
  explicit WordList(std::span<const std::string_view> texts, int minimum = no_minimum);
  explicit WordList(std::string_view text, int minimum = no_minimum);

  /// Debian's English list. Throws std::runtime_error if it is not installed.
  [[nodiscard]] static WordList standard(int minimum = no_minimum);

  [[nodiscard]] std::size_t size() const;
  /// Nothing if it is not listed.
  [[nodiscard]] std::optional<int> score_of(std::string_view word) const;

  /// The words that match, best first and then in alphabetical order. A pattern has letters, `?`
  /// for any one, `*` for any run, `[abc]`, `[a-m]`, `[^abc]`, `@` for a vowel and `#` for a
  /// consonant. What follows a `/` may come in any order. Throws std::invalid_argument.
  [[nodiscard]] std::vector<Word> find(std::string_view pattern, std::size_t limit = all) const;
  /// The words that match a pattern with squares such as `{c/b}` in both readings, best first.
  /// `{?/?}` is any two different letters. Throws std::invalid_argument.
  [[nodiscard]] std::vector<WordPair> find_pairs(std::string_view pattern,
                                                 std::size_t limit = all) const;

 private:
  friend class Lexicon;

  WordList() = default;

  std::shared_ptr<const Lexicon> lexicon_;
};

}  // namespace puzzlesmith::crossword
