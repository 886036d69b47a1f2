#pragma once

#include <array>
#include <bit>

#include "logic/language/scale.h"

namespace puzzlesmith::logic {

/// Categories, as a set of bits.
using Categories = std::uint8_t;

[[nodiscard]] constexpr Categories only(int category) {
  return static_cast<Categories>(1U << category);
}

[[nodiscard]] constexpr bool includes(Categories set, int category) {
  return (set & only(category)) != 0;
}

/// What a word or phrase of the puzzle's own stands for.
struct Term {
  /// Those that have an item of this name, and its place in each.
  Categories owners = 0;
  std::array<std::uint8_t, most_categories> places{};
  /// It is only the plural or the singular of an item's name.
  bool is_inflected = false;
  bool is_capital = false;
  /// Those whose name or unit it is.
  Categories named = 0;
  /// Those in whose notes it is.
  Categories hinted = 0;
  /// Those for which it means lower, or higher.
  Categories lower = 0;
  Categories higher = 0;
};

/// The words of one puzzle.
class Lexicon {
 public:
  /// Of its categories and words. The puzzle must outlive it.
  explicit Lexicon(const Puzzle& puzzle);

  [[nodiscard]] const Puzzle& puzzle() const { return puzzle_; }
  [[nodiscard]] int categories() const { return static_cast<int>(scales_.size()); }
  [[nodiscard]] const Scale& scale(int category) const { return scales_[category]; }
  [[nodiscard]] const Phrasebook<Term>& terms() const { return terms_; }

  template <class Test>
  [[nodiscard]] Categories those_that(const Test& test) const {
    Categories set = 0;
    for (int category = 0; category < categories(); ++category) {
      if (test(category)) set |= only(category);
    }
    return set;
  }

  [[nodiscard]] Categories measuring(Dimensions dimensions) const {
    return those_that([&](int category) { return (scale(category).dimensions & dimensions) != 0; });
  }

  /// Such as "House or Age".
  [[nodiscard]] std::string names_of(Categories set) const;
  /// The known word or name that is most like one that is not known.
  [[nodiscard]] std::string nearest(std::string_view word) const;
  /// The category whose items are the people of the story, if one has the look of it.
  [[nodiscard]] std::optional<int> cast() const;

 private:
  void add_item(std::string_view name, Item item);
  void add_inflections();
  void add_name(const std::string& key, int category);
  void add_words(std::string_view text, Categories hinted);
  void add_note(const std::string& note, int category);

  const Puzzle& puzzle_;
  std::vector<Scale> scales_;
  Phrasebook<Term> terms_;
};

}  // namespace puzzlesmith::logic
