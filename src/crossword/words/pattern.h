#pragma once

// A pattern for words. Its head is matched in order, and its tail (what follows a `/`) is a set
// of letters that the word must be an anagram of.

#include <optional>
#include <string_view>
#include <vector>

#include "crossword/words/lexicon.h"

namespace puzzlesmith::crossword {

struct Pattern {
  struct Piece {
    SymbolSet letters = ~SymbolSet{0};
    /// In a Schrödinger square, the letters of the second reading.
    std::optional<SymbolSet> others{};
  };

  /// Throws std::invalid_argument.
  Pattern(std::string_view text, const Lexicon& lexicon);

  /// The runs of pieces between stars, so there is one more than there are stars.
  std::vector<std::vector<Piece>> runs{1};
  std::vector<SymbolSet> anagram{};
  /// The word may have more letters than those of the anagram.
  bool is_anagram_open = true;
  bool has_readings = false;
};

using Run = std::vector<Pattern::Piece>;
using WordSet = std::vector<Block>;

/// In the first reading. It is empty if no word of the shelf's length could match.
[[nodiscard]] WordSet matches_on(const Shelf& shelf, const Pattern& pattern);
/// The pieces of the first and last runs, at their places in a word that is long enough.
[[nodiscard]] Run laid_out(const Pattern& pattern, int length);

}  // namespace puzzlesmith::crossword
