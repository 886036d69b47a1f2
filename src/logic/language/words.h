#pragma once

#include <algorithm>
#include <functional>
#include <string>
#include <string_view>
#include <unordered_map>
#include <vector>

namespace puzzlesmith::logic {

/// A text as words in lower case. A number, "'s" and each mark of punctuation are words too, a
/// hyphen parts words, quotes are dropped and "n't" is "not".
class Words {
 public:
  Words() = default;
  explicit Words(std::string_view text) { split(text); }

  /// The text is UTF-8, and must outlive any call of `as_typed`.
  void split(std::string_view text);

  [[nodiscard]] std::size_t size() const { return words_.size(); }
  /// Empty past the end.
  [[nodiscard]] std::string_view operator[](std::size_t index) const {
    return index < size() ? phrase(index, 1) : std::string_view{};
  }

  /// With one space between words.
  [[nodiscard]] std::string_view phrase(std::size_t first, std::size_t count) const {
    if (count == 0) return {};
    const std::size_t begin = words_[first].begin;
    return {folded_.data() + begin, words_[first + count - 1].end - begin};
  }

  [[nodiscard]] std::string_view as_typed(std::size_t first, std::size_t count = 1) const {
    const std::size_t begin = words_[first].typed_begin;
    return text_.substr(begin, words_[first + count - 1].typed_end - begin);
  }

 private:
  struct Word {
    std::size_t begin;
    std::size_t end;
    std::size_t typed_begin;
    std::size_t typed_end;
  };

  void add(std::string_view folded, std::size_t typed_begin, std::size_t typed_end);
  [[nodiscard]] std::size_t take_number(std::size_t at);
  [[nodiscard]] std::size_t take_letters(std::size_t at);
  [[nodiscard]] std::size_t take_mark(std::size_t at);

  std::string_view text_;
  std::string folded_;
  std::vector<Word> words_;
};

/// The words of a name, by which it is looked up.
[[nodiscard]] std::string key_of(std::string_view name);
/// Of a word that has the look of a plural or of a verb in -s. Else the word itself.
[[nodiscard]] std::string singular_of(std::string_view word);
[[nodiscard]] std::string plural_of(std::string_view word);
/// The letters that must be added, dropped, changed or swapped, in either text's letter case.
[[nodiscard]] std::size_t edit_distance(std::string_view one, std::string_view other);

/// Phrases of one or more words, and what each stands for.
template <class Value>
class Phrasebook {
 public:
  struct Match {
    const Value* value = nullptr;
    std::size_t words = 0;
  };

  void reserve(std::size_t phrases) { entries_.reserve(phrases); }

  /// Adds it if it is new.
  Value& operator[](std::string_view phrase) {
    for (std::size_t at = phrase.find(' '); at < phrase.size(); at = phrase.find(' ', at + 1)) {
      entries_[std::string(phrase.substr(0, at))].has_longer = true;
    }
    Entry& entry = entries_[std::string(phrase)];
    entry.is_whole = true;
    return entry.value;
  }

  [[nodiscard]] const Value* find(std::string_view phrase) const {
    const auto found = entries_.find(phrase);
    return found != entries_.end() && found->second.is_whole ? &found->second.value : nullptr;
  }

  [[nodiscard]] Match longest(const Words& words, std::size_t first) const {
    Match match;
    for (std::size_t count = 1; first + count <= words.size(); ++count) {
      const auto found = entries_.find(words.phrase(first, count));
      if (found == entries_.end()) break;
      if (found->second.is_whole) match = {&found->second.value, count};
      if (!found->second.has_longer) break;
    }
    return match;
  }

  template <class Visit>
  void for_each(const Visit& visit) const {
    for (const auto& [phrase, entry] : entries_) {
      if (entry.is_whole) visit(phrase, entry.value);
    }
  }

 private:
  struct Entry {
    Value value{};
    bool is_whole = false;
    bool has_longer = false;
  };

  /// FNV-1a, which is quicker than the library's on a short word.
  struct Hash {
    using is_transparent = void;
    std::size_t operator()(std::string_view text) const {
      std::uint64_t hash = 0xCBF29CE484222325;
      for (const unsigned char c : text) {
        hash = (hash ^ c) * 0x100000001B3;
      }
      return hash;
    }
  };

  std::unordered_map<std::string, Entry, Hash, std::equal_to<>> entries_;
};

}  // namespace puzzlesmith::logic
