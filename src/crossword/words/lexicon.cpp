#include "crossword/words/lexicon.h"

#include <algorithm>
#include <array>
#include <map>
#include <numeric>
#include <utility>

#include "core/text/characters.h"
#include "crossword/letters.h"

namespace puzzlesmith::crossword {
namespace {

/// The pile's different words in alphabetical order. Of repeats, it takes the last text's best.
std::vector<WordId> distinct_words(int length, const Pile& pile, int minimum) {
  const auto spelling = [&](WordId word) {
    return std::string_view(pile.spellings.data() + std::size_t{word} * length, length);
  };
  const auto comes_first = [&](WordId a, WordId b) {
    const int order = spelling(a).compare(spelling(b));
    if (order != 0) return order < 0;
    return std::pair(pile.sources[a], pile.scores[a]) > std::pair(pile.sources[b], pile.scores[b]);
  };
  std::vector<WordId> words(pile.scores.size());
  std::iota(words.begin(), words.end(), 0);
  if (!std::ranges::is_sorted(words, comes_first)) std::ranges::stable_sort(words, comes_first);
  const auto is_same = [&](WordId a, WordId b) { return spelling(a) == spelling(b); };
  words.erase(std::unique(words.begin(), words.end(), is_same), words.end());
  std::erase_if(words, [&](WordId word) { return pile.scores[word] < minimum; });
  return words;
}

/// Without the instruction, this is quicker than the library's call.
bool has_fewer(SymbolSet a, SymbolSet b) {
  for (; a != 0 && b != 0; a &= a - 1) {
    b &= b - 1;
  }
  return b != 0;
}

}  // namespace

Shelf::Shelf(int length, const Pile& pile, int minimum, int symbols)
    : length_(length), symbols_(symbols), present_(length) {
  const std::vector<WordId> words = distinct_words(length, pile, minimum);
  std::map<int, WordId, std::greater<>> next_of_score;
  for (const WordId word : words) {
    ++next_of_score[pile.scores[word]];
  }
  WordId start = 0;
  for (auto& [score, next] : next_of_score) {
    start += std::exchange(next, start);
  }
  scores_.resize(words.size());
  spellings_.resize(words.size() * length);
  alphabetical_.reserve(words.size());
  for (const std::size_t word : words) {
    const std::size_t rank = alphabetical_.emplace_back(next_of_score[pile.scores[word]]++);
    scores_[rank] = pile.scores[word];
    pile.spellings.copy(&spellings_[rank * length], length, word * length);
  }
  const std::size_t stride = blocks();
  bits_.resize(stride * length * symbols);
  for (int position = 0; position < length; ++position) {
    Block* const sets = bits_.data() + position * symbols * stride;
    SymbolSet present = 0;
    for (WordId word = 0; word < size(); ++word) {
      sets[symbol(word, position) * stride + word / 64] |= Block{1} << word % 64;
      present |= set_of(symbol(word, position));
    }
    present_[position] = present;
  }
}

WordId Shelf::count_from(int score) const {
  return std::ranges::upper_bound(scores_, score, std::greater()) - scores_.begin();
}

std::optional<WordId> Shelf::find(std::string_view spelling) const {
  const auto spelling_of = [this](WordId word) { return this->spelling(word); };
  const auto found = std::ranges::lower_bound(alphabetical_, spelling, {}, spelling_of);
  if (found == alphabetical_.end() || spelling_of(*found) != spelling) return std::nullopt;
  return *found;
}

std::vector<Block> Shelf::matching(std::span<const SymbolSet> allowed) const {
  std::vector<Block> set(blocks(), ~Block{0});
  if (size() % 64 != 0) set.back() >>= 64 - size() % 64;
  for (int position = 0; position < length_; ++position) {
    const SymbolSet present = present_[position];
    sift(set.data(), position, present & allowed[position], present & ~allowed[position]);
  }
  return set;
}

void Shelf::sift(Block* __restrict set, int position, SymbolSet kept, SymbolSet dropped) const {
  const std::size_t count = blocks();
  if (!has_fewer(kept, dropped)) {
    for_each_bit(dropped, [&](int symbol) {
      const Block* const words = with(position, symbol);
      for (std::size_t block = 0; block < count; ++block) {
        set[block] &= ~words[block];
      }
    });
    return;
  }
  constexpr std::size_t stretch = 64;
  for (std::size_t start = 0; start < count; start += stretch) {
    const std::size_t size = std::min(stretch, count - start);
    std::array<Block, stretch> any{};
    for_each_bit(kept, [&](int symbol) {
      const Block* const words = with(position, symbol) + start;
      for (std::size_t block = 0; block < size; ++block) {
        any[block] |= words[block];
      }
    });
    for (std::size_t block = 0; block < size; ++block) {
      set[start + block] &= any[block];
    }
  }
}

Lexicon::Lexicon(std::u32string alphabet, std::span<const Pile> piles, int minimum)
    : alphabet_(std::move(alphabet)), shelves_(piles.size()) {
  for (int length = 1; length < std::ssize(piles); ++length) {
    shelves_[length] = Shelf(length, piles[length], minimum, static_cast<int>(alphabet_.size()));
    size_ += shelves_[length].size();
  }
  find_floors();
}

WordList Lexicon::into_list() && {
  WordList words;
  words.lexicon_ = std::make_shared<const Lexicon>(std::move(*this));
  return words;
}

void Lexicon::find_floors() {
  std::map<int, std::size_t, std::greater<>> counts;
  for (const Shelf& shelf : shelves_) {
    for (WordId word = 0; word < shelf.size();) {
      const WordId end = shelf.count_from(shelf.score(word));
      counts[shelf.score(word)] += end - word;
      word = end;
    }
  }
  std::size_t so_far = 0;
  for (const auto& [score, count] : counts) {
    if (4 * (so_far + count) / size_ > 4 * so_far / size_) floors_.push_back(score);
    so_far += count;
  }
  if (counts.empty()) floors_.push_back(0);
  span_of_scores_ = counts.empty() ? 0 : counts.begin()->first - floors_.back();
}

Spelling Lexicon::spell(std::string_view text) const {
  Spelling spelling;
  for (const char32_t letter : folded(text)) {
    spelling += static_cast<char>(std::min<std::size_t>(alphabet_.find(letter), foreign));
  }
  if (spelling.empty()) spelling += static_cast<char>(foreign);
  return spelling;
}

std::string Lexicon::text_of(std::string_view spelling) const {
  std::string text(spelling);
  if (std::ranges::all_of(spelling, [](char symbol) { return symbol < 26; })) {
    std::ranges::transform(text, text.begin(), [](char symbol) { return symbol + 'A'; });
    return text;
  }
  text.clear();
  for (const Symbol symbol : spelling) {
    text += text_of(symbol);
  }
  return text;
}

std::string Lexicon::text_of(Symbol symbol) const {
  std::string text;
  append_utf8(text, symbol < alphabet_.size() ? alphabet_[symbol] : replacement_character);
  return text;
}

std::optional<int> Lexicon::score_of(std::string_view spelling) const {
  const Shelf& words = shelf(spelling.size());
  const std::optional<WordId> word = words.find(spelling);
  return word ? std::optional(words.score(*word)) : std::nullopt;
}

}  // namespace puzzlesmith::crossword
