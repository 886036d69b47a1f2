// Patterns are matched 64 words at a time, on a shelf's bit sets.

#include <algorithm>
#include <array>
#include <stdexcept>

#include "crossword/words/pattern.h"

namespace puzzlesmith::crossword {
namespace {

void sift_by(const Shelf& shelf, WordSet& set, int position, SymbolSet letters) {
  const SymbolSet present = shelf.symbols_at(position);
  shelf.sift(set.data(), position, present & letters, present & ~letters);
}

/// Leaves the words that have the inner runs in order, between the first run and the last.
void sift_by_inner_runs(const Shelf& shelf, const Pattern& pattern, int slack, WordSet& set) {
  // For each shift to the right, the words in which the runs so far fit with no more than that.
  std::vector<WordSet> fitting(slack + 1, set);
  int start = static_cast<int>(pattern.runs[0].size());
  for (const Run& run : std::span(pattern.runs).subspan(1, pattern.runs.size() - 2)) {
    for (int shift = 0; shift <= slack; ++shift) {
      WordSet& words = fitting[shift];
      for (int piece = 0; piece < std::ssize(run); ++piece) {
        sift_by(shelf, words, start + shift + piece, run[piece].letters);
      }
      if (shift == 0) continue;
      std::ranges::transform(words, fitting[shift - 1], words.begin(), std::bit_or());
    }
    start += static_cast<int>(run.size());
  }
  set = std::move(fitting.back());
}

/// Leaves the words that have the symbol at least so many times.
void sift_by_count(const Shelf& shelf, int symbol, std::size_t times, WordSet& set) {
  std::vector<WordSet> having(times + 1, WordSet(set.size()));
  having[0] = std::move(set);
  for (int position = 0; position < shelf.length(); ++position) {
    const Block* const words = shelf.with(position, symbol);
    for (std::size_t count = times; count > 0; --count) {
      Block* const more = having[count].data();
      const Block* const fewer = having[count - 1].data();
      for (std::size_t block = 0, end = shelf.blocks(); block < end; ++block) {
        more[block] |= fewer[block] & words[block];
      }
    }
  }
  set = std::move(having[times]);
}

/// Gives each of an anagram's sets a letter of its own, by augmenting paths.
class Assignment {
 public:
  Assignment(const std::vector<SymbolSet>& sets, std::string_view word) : sets_(sets), word_(word) {
    owners_.fill(-1);
  }

  [[nodiscard]] bool exists() {
    for (int set = 0; set < std::ssize(sets_); ++set) {
      seen_ = 0;
      if (!assign(set)) return false;
    }
    return true;
  }

 private:
  bool assign(int set) {
    for (int position = 0; position < std::ssize(word_); ++position) {
      if ((sets_[set] & set_of(word_[position])) == 0 || (seen_ >> position & 1) != 0) continue;
      seen_ |= std::uint64_t{1} << position;
      if (owners_[position] >= 0 && !assign(owners_[position])) continue;
      owners_[position] = static_cast<std::int16_t>(set);
      return true;
    }
    return false;
  }

  const std::vector<SymbolSet>& sets_;
  std::string_view word_;
  std::array<std::int16_t, longest_word> owners_{};
  std::uint64_t seen_ = 0;
};

void sift_by_anagram(const Shelf& shelf, std::vector<SymbolSet> sets, WordSet& set) {
  std::erase(sets, ~SymbolSet{0});
  SymbolSet plain = 0;
  bool has_classes = false;
  for (const SymbolSet letters : sets) {
    const bool is_plain = std::has_single_bit(letters);
    plain |= is_plain ? letters : 0;
    has_classes = has_classes || !is_plain;
  }
  for_each_bit(plain, [&](int symbol) {
    sift_by_count(shelf, symbol, std::ranges::count(sets, set_of(symbol)), set);
  });
  if (!has_classes) return;
  for_each_word(WordSet(set), [&](WordId word) {
    if (!Assignment(sets, shelf.spelling(word)).exists()) set[word / 64] ^= Block{1} << word % 64;
  });
}

bool ranks_before(const Word& a, const Word& b) {
  return a.score != b.score ? a.score > b.score : a.text < b.text;
}

}  // namespace

Run laid_out(const Pattern& pattern, int length) {
  Run pieces(length);
  std::ranges::copy(pattern.runs.front(), pieces.begin());
  std::ranges::copy_backward(pattern.runs.back(), pieces.end());
  return pieces;
}

WordSet matches_on(const Shelf& shelf, const Pattern& pattern) {
  int slack = shelf.length();
  for (const Run& run : pattern.runs) {
    slack -= static_cast<int>(run.size());
  }
  const auto spare = shelf.length() - std::ssize(pattern.anagram);
  if (shelf.size() == 0 || slack < 0 || (slack > 0 && pattern.runs.size() == 1) || spare < 0 ||
      (spare > 0 && !pattern.is_anagram_open)) {
    return {};
  }
  std::vector<SymbolSet> allowed(shelf.length());
  std::ranges::transform(laid_out(pattern, shelf.length()), allowed.begin(),
                         &Pattern::Piece::letters);
  WordSet set = shelf.matching(allowed);
  if (pattern.runs.size() > 2) sift_by_inner_runs(shelf, pattern, slack, set);
  sift_by_anagram(shelf, pattern.anagram, set);
  return set;
}

std::vector<Word> WordList::find(std::string_view pattern, std::size_t limit) const {
  const Pattern parsed(pattern, *lexicon_);
  if (parsed.has_readings) throw std::invalid_argument("it has two readings, so it finds pairs");
  std::vector<Word> words;
  for (std::size_t length = 1; length <= longest_word; ++length) {
    const Shelf& shelf = lexicon_->shelf(length);
    const std::size_t before = words.size();
    for_each_word(matches_on(shelf, parsed), [&](WordId word) {
      if (words.size() - before < limit) words.push_back(lexicon_->word(shelf, word));
    });
    // A shelf is in order already.
    std::inplace_merge(words.begin(), words.begin() + static_cast<std::ptrdiff_t>(before),
                       words.end(), ranks_before);
    words.resize(std::min(words.size(), limit));
  }
  return words;
}

}  // namespace puzzlesmith::crossword
