#pragma once

// A partial grid as a problem: each entry that is not complete is a slot, and each empty square a
// cell. Given letters, rebuses and Schrödinger squares only narrow the words of their own slots.

#include <map>
#include <string>
#include <vector>

#include "crossword/words/lexicon.h"
#include "puzzlesmith/crossword/puzzle.h"

namespace puzzlesmith::crossword {

/// A word of any length.
using WordKey = std::uint32_t;

inline WordKey key_of(const Shelf& shelf, WordId word) {
  return word * longest_word + shelf.length() - 1;
}

inline constexpr int no_slot = -1;

/// An empty square of a slot.
struct Gap {
  /// In the word.
  int position = 0;
  int square = 0;
  /// The slot that crosses here, and which of its gaps this is.
  int other = no_slot;
  int other_gap = 0;
};

struct Slot {
  std::string name{};
  const Shelf* shelf = nullptr;
  std::vector<Gap> gaps{};
  /// Those that fit, in the first reading.
  std::vector<Block> words{};
  /// Only with a Schrödinger square: what each of those words is in the other readings.
  std::map<WordId, std::vector<WordKey>> twins{};

  [[nodiscard]] bool is_dead() const;
};

struct Problem {
  Problem(const Puzzle& puzzle, const Lexicon& words);

  /// As if the other slots were not there.
  [[nodiscard]] Problem only(const std::vector<int>& kept) const;

  const Lexicon* lexicon;
  std::size_t squares;
  std::vector<Slot> slots;

 private:
  Problem(const Lexicon* words, std::size_t size) : lexicon(words), squares(size) {}

  void link();
};

}  // namespace puzzlesmith::crossword
