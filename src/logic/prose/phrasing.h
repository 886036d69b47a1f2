#pragma once

#include "logic/language/lexicon.h"

namespace puzzlesmith::logic {

/// How sentences speak of one category. In each phrase, `*` stands for the item.
struct Phrasing {
  /// "the * owner"
  std::vector<std::string> nouns{};
  /// "owns the *"
  std::vector<std::string> predicates{};
  /// "does not own the *". There may be none.
  std::vector<std::string> denials{};
  /// Only for an ordered category.
  Comparing comparing{};
  /// What its differences are counted in, in the singular. Often nothing.
  std::string unit{};
};

/// From its notes or, where they are silent, from its name.
[[nodiscard]] Phrasing phrasing_of(int category, const Lexicon& lexicon);
/// With the category's name and no idiom, for when that would not read back.
[[nodiscard]] Phrasing plain_phrasing_of(int category, const Lexicon& lexicon);

/// Of a phrase that starts with a verb in the present tense, or with "was". Else empty.
[[nodiscard]] std::string denial_of(std::string_view predicate);
/// Puts the item in, and mends the article before it.
[[nodiscard]] std::string filled(std::string_view phrase, std::string_view item);

}  // namespace puzzlesmith::logic
