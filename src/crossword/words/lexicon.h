#pragma once

// A word list as the engines see it. Words of one length share a shelf, best first, so that a
// word's place there is its rank. For each position and letter, a bit set has the words with that
// letter there.

#include <bit>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "puzzlesmith/crossword/word_list.h"

namespace puzzlesmith::crossword {

/// A letter's place in its list's alphabet, which starts with A to Z.
using Symbol = std::uint8_t;
using SymbolSet = std::uint64_t;
/// A word as symbols.
using Spelling = std::string;
using WordId = std::uint32_t;
/// 64 words of a bit set.
using Block = std::uint64_t;

inline constexpr int most_symbols = 64;
/// A letter that no listed word has.
inline constexpr Symbol foreign = most_symbols;
inline constexpr int longest_word = 64;

constexpr SymbolSet set_of(int symbol) {
  return symbol < most_symbols ? SymbolSet{1} << symbol : 0;
}

constexpr bool is_single(SymbolSet set) {
  return (set & (set - 1)) == 0;
}

template <class Visit>
void for_each_bit(std::uint64_t bits, Visit visit) {
  for (; bits != 0; bits &= bits - 1) {
    visit(std::countr_zero(bits));
  }
}

template <class Visit>
void for_each_word(std::span<const Block> set, Visit visit) {
  for (std::size_t block = 0; block < set.size(); ++block) {
    for_each_bit(set[block], [&](int bit) { visit(static_cast<WordId>(block * 64 + bit)); });
  }
}

/// Words of one length as they were read, repeats and all.
struct Pile {
  Spelling spellings{};
  std::vector<int> scores{};
  /// Which text each came from.
  std::vector<std::uint32_t> sources{};
};

class Shelf {
 public:
  Shelf() = default;
  Shelf(int length, const Pile& pile, int minimum, int symbols);

  [[nodiscard]] int length() const { return length_; }
  [[nodiscard]] WordId size() const { return scores_.size(); }
  [[nodiscard]] std::size_t blocks() const { return (scores_.size() + 63) / 64; }
  [[nodiscard]] int score(WordId word) const { return scores_[word]; }
  /// How many words score at least this.
  [[nodiscard]] WordId count_from(int score) const;

  [[nodiscard]] std::string_view spelling(WordId word) const {
    return {spellings_.data() + std::size_t{word} * length_, static_cast<std::size_t>(length_)};
  }
  [[nodiscard]] Symbol symbol(WordId word, int position) const {
    return spellings_[std::size_t{word} * length_ + position];
  }
  [[nodiscard]] std::optional<WordId> find(std::string_view spelling) const;

  [[nodiscard]] SymbolSet symbols_at(int position) const { return present_[position]; }
  /// The symbol must be in the alphabet.
  [[nodiscard]] const Block* with(int position, int symbol) const {
    return bits_.data() + (position * symbols_ + symbol) * blocks();
  }
  /// The words that have, at each position, one of its symbols.
  [[nodiscard]] std::vector<Block> matching(std::span<const SymbolSet> allowed) const;
  /// Leaves in a bit set only the words that have one of the `kept` here, or else takes out those
  /// with one of the `dropped`, whichever is less work. Every word in it must have one or the
  /// other.
  void sift(Block* set, int position, SymbolSet kept, SymbolSet dropped) const;

 private:
  int length_ = 0;
  int symbols_ = 0;
  Spelling spellings_;
  std::vector<int> scores_;
  std::vector<WordId> alphabetical_;
  std::vector<SymbolSet> present_;
  std::vector<Block> bits_;
};

class Lexicon {
 public:
  /// The piles are by length.
  Lexicon(std::u32string alphabet, std::span<const Pile> piles, int minimum);

  [[nodiscard]] static const Lexicon& of(const WordList& words) { return *words.lexicon_; }
  [[nodiscard]] WordList into_list() &&;

  /// An empty one for a length that no word has.
  [[nodiscard]] const Shelf& shelf(std::size_t length) const {
    return shelves_[length < shelves_.size() ? length : 0];
  }
  [[nodiscard]] std::size_t size() const { return size_; }
  [[nodiscard]] const std::u32string& alphabet() const { return alphabet_; }
  /// Falling scores that let in at least a quarter, a half, three quarters and all of the words.
  [[nodiscard]] const std::vector<int>& floors() const { return floors_; }
  /// From the lowest score to the highest.
  [[nodiscard]] int span_of_scores() const { return span_of_scores_; }

  /// A text with no letter or digit is one foreign symbol.
  [[nodiscard]] Spelling spell(std::string_view text) const;
  [[nodiscard]] std::string text_of(std::string_view spelling) const;
  [[nodiscard]] std::string text_of(Symbol symbol) const;
  [[nodiscard]] Word word(const Shelf& shelf, WordId word) const {
    return {text_of(shelf.spelling(word)), shelf.score(word)};
  }
  [[nodiscard]] std::optional<int> score_of(std::string_view spelling) const;

 private:
  void find_floors();

  std::u32string alphabet_;
  std::vector<Shelf> shelves_;
  std::size_t size_ = 0;
  std::vector<int> floors_;
  int span_of_scores_ = 0;
};

}  // namespace puzzlesmith::crossword
