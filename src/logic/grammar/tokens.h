#pragma once

// A sentence as the words that matter. Those that only join them, such as "lives in the", leave
// no more than a summary on the token that follows.

#include "logic/language/lexicon.h"

namespace puzzlesmith::logic {

/// The joining words before a token.
struct Gap {
  int words = 0;
  /// The first that is not a comma.
  Part opening = Part::end;
  Part closing = Part::end;
  bool has_comma = false;
  /// Not one that follows "who".
  bool has_verb = false;
  /// The same, and it is not "is".
  bool has_action = false;
  /// Its first verb is "is" or ends in -s, and so is not under an earlier "does not".
  bool is_inflected = false;
  /// It has "who", and no verb or article before that.
  bool is_relative = false;
  bool has_relative = false;
  bool has_article = false;
  bool has_person = false;
  bool has_than = false;
  /// It has "the" and then a noun, as in "the house to the".
  bool is_definite = false;
  /// What its verbs are about.
  Dimensions topic = 0;
  /// Categories whose names it has; whose notes have its words; the same for verbs alone.
  Categories named = 0;
  Categories hinted = 0;
  Categories verb_hinted = 0;
  /// Those named before "than", or in "'s price is".
  Categories measured = 0;
  /// Before "than".
  Unit unit{};
};

struct Token {
  Sense sense{};
  Gap gap{};
  std::size_t first_word = 0;
  std::size_t words = 1;
  /// Of an item, or of a comparison that the puzzle declares.
  const Term* term = nullptr;
  Numeral numeral{};
  /// The word "one", with no unit.
  bool is_one = false;
  /// The categories named just before it, as in "house 3", and just after, as in "third house".
  Categories named_before = 0;
  Categories named_after = 0;
  /// Those named by "in Age".
  Categories scale = 0;
  /// What follows a number, or is its sign.
  const Sense* unit = nullptr;
};

/// The last token is `Part::end`. Throws InputError for a word that is not known.
void tokenise(const Words& words, const Lexicon& lexicon, std::vector<Token>& tokens);

[[noreturn]] void refuse(const std::string& cause);

}  // namespace puzzlesmith::logic
