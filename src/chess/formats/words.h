#pragma once

// Popeye's words, in its three languages. Any of them may be cut short while it stays unique.

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "puzzlesmith/chess/problem.h"

namespace puzzlesmith::chess {

enum class Language { english, french, german };

/// A keyword in each language, in small letters.
using Keyword = std::array<std::string_view, 3>;

/// Takes a text apart at spaces and line ends.
class Words {
 public:
  Words(std::string_view text, std::uint64_t first_line, Language language = Language::english)
      : rest_(text), line_(first_line), language_(language) {}

  /// Empty at the end.
  [[nodiscard]] std::string_view peek() const;
  std::string_view take();
  std::string_view take_line();
  [[nodiscard]] bool is_at_line_end() const;

  /// The English for the next word, if it is one of these or the start of only one.
  template <class Keywords>
  [[nodiscard]] std::string_view match(const Keywords& keywords) const {
    return match_among(keywords.data(), keywords.size());
  }

  void speak(Language language) { language_ = language; }
  [[nodiscard]] Language language() const { return language_; }
  [[nodiscard]] std::uint64_t line() const { return line_; }
  /// Throws InputError, at the line of the last word taken.
  [[noreturn]] void refuse(const std::string& cause) const;

 private:
  [[nodiscard]] std::string_view match_among(const Keyword* keywords, std::size_t count) const;

  std::string_view rest_;
  std::uint64_t line_;
  Language language_;
};

/// In either letter case. An English N is a nightrider to Popeye, and a knight to everyone else.
[[nodiscard]] std::optional<Kind> kind_lettered(std::string_view letters, Language language,
                                                bool n_is_knight);

/// Says that a piece is not orthodox, with its name where that is well known.
[[nodiscard]] std::string fairy_piece_words(std::string_view letters, Language language);

/// Nothing unless the whole word is squares, such as "a2b2".
[[nodiscard]] std::vector<Square> squares_in(std::string_view word);

}  // namespace puzzlesmith::chess
