// Pairs of words that differ in just the Schrödinger squares of a pattern.

#include <algorithm>
#include <stdexcept>
#include <tuple>

#include "crossword/words/pattern.h"

namespace puzzlesmith::crossword {
namespace {

struct Listed {
  std::string_view spelling;
  int score;
};

struct Twins {
  Listed first;
  Listed second;

  [[nodiscard]] auto rank() const {
    const auto [low, high] = std::minmax(first.score, second.score);
    return std::tuple(-low, -high, first.spelling, second.spelling);
  }
};

void keep_best(std::vector<Twins>& pairs, std::size_t limit) {
  std::ranges::sort(pairs, {}, &Twins::rank);
  pairs.resize(std::min(limit, pairs.size()));
}

/// Finds the pairs on one shelf. Both readings are sorted by the letters that they must share.
class Pairing {
 public:
  Pairing(const Shelf& shelf, std::size_t limit, std::vector<Twins>& found)
      : shelf_(shelf), limit_(limit), found_(found) {}

  void add_matches(const Pattern& pattern) {
    Pattern second = pattern;
    second.anagram.clear();
    second.is_anagram_open = true;
    for (Run& run : second.runs) {
      for (Pattern::Piece& piece : run) {
        is_mirrored_ = is_mirrored_ && piece.others.value_or(piece.letters) == piece.letters;
        piece.letters = piece.others.value_or(piece.letters);
      }
    }
    is_mirrored_ = is_mirrored_ && pattern.anagram.empty();
    const WordSet first = matches_on(shelf_, pattern);
    if (first.empty()) return;
    const Run pieces = laid_out(pattern, shelf_.length());
    for (int position = 0; position < shelf_.length(); ++position) {
      if (pieces[position].others) places_.push_back(position);
    }
    join(by_shared_letters(first), by_shared_letters(matches_on(shelf_, second)));
  }

 private:
  using Keyed = std::vector<std::pair<Spelling, WordId>>;

  [[nodiscard]] Keyed by_shared_letters(const WordSet& set) const {
    Keyed keyed;
    for_each_word(set, [&](WordId word) {
      Spelling& key = keyed.emplace_back(shelf_.spelling(word), word).first;
      for (const int position : places_) {
        key[position] = 0;
      }
    });
    std::ranges::stable_sort(keyed, {}, &Keyed::value_type::first);
    return keyed;
  }

  void join(const Keyed& firsts, const Keyed& seconds) {
    for (const auto& [key, first] : firsts) {
      std::size_t taken = 0;
      auto second = std::ranges::lower_bound(seconds, key, {}, &Keyed::value_type::first);
      for (; second != seconds.end() && second->first == key && taken < limit_; ++second) {
        const Twins twins{{shelf_.spelling(first), shelf_.score(first)},
                          {shelf_.spelling(second->second), shelf_.score(second->second)}};
        // Later ones rank lower still.
        if (worst_ && worst_->rank() < twins.rank()) break;
        if (!is_pair(twins.first.spelling, twins.second.spelling)) continue;
        add(twins);
        ++taken;
      }
    }
  }

  [[nodiscard]] bool is_pair(std::string_view first, std::string_view second) const {
    return (!is_mirrored_ || first < second) &&
           std::ranges::none_of(places_, [&](int place) { return first[place] == second[place]; });
  }

  void add(const Twins& twins) {
    constexpr std::size_t most_pairs = 1'000'000;
    found_.push_back(twins);
    if (found_.size() / 2 > limit_) {
      keep_best(found_, limit_);
      worst_ = found_.back();
    }
    if (std::min(found_.size(), limit_) > most_pairs) {
      throw std::invalid_argument("over a million pairs match; narrow it, or give a limit");
    }
  }

  const Shelf& shelf_;
  std::size_t limit_;
  std::vector<Twins>& found_;
  std::optional<Twins> worst_;
  std::vector<int> places_;
  /// Each pair would match both ways round, and is given once.
  bool is_mirrored_ = true;
};

}  // namespace

std::vector<WordPair> WordList::find_pairs(std::string_view pattern, std::size_t limit) const {
  const Pattern parsed(pattern, *lexicon_);
  if (!parsed.has_readings) throw std::invalid_argument("it has no square such as {c/b}");
  if (parsed.runs.size() > 2) throw std::invalid_argument("a pattern for pairs has at most one *");
  std::vector<Twins> found;
  for (std::size_t length = 1; length <= longest_word; ++length) {
    Pairing(lexicon_->shelf(length), limit, found).add_matches(parsed);
  }
  keep_best(found, limit);
  std::vector<WordPair> pairs;
  pairs.reserve(found.size());
  for (const auto& [first, second] : found) {
    pairs.push_back({{lexicon_->text_of(first.spelling), first.score},
                     {lexicon_->text_of(second.spelling), second.score}});
  }
  return pairs;
}

}  // namespace puzzlesmith::crossword
