#pragma once

#include <string_view>
#include <vector>

#include "crossword/words/lexicon.h"

namespace puzzlesmith::crossword {

/// Gathers the words of several texts.
class ListReader {
 public:
  /// In any encoding. Throws InputError.
  void add(std::string_view bytes);
  [[nodiscard]] Lexicon finish(int minimum) const { return {alphabet_, piles_, minimum}; }

 private:
  void add_line(std::string_view line, bool is_dictionary);
  void add_word(std::string_view word, int score);
  [[nodiscard]] Spelling spell_slowly(std::string_view word);

  std::u32string alphabet_ = U"ABCDEFGHIJKLMNOPQRSTUVWXYZ";
  std::vector<Pile> piles_ = std::vector<Pile>(longest_word + 1);
  Spelling spelling_;
  std::uint32_t source_ = 0;
  std::uint64_t line_ = 0;
  std::size_t words_ = 0;
};

}  // namespace puzzlesmith::crossword
