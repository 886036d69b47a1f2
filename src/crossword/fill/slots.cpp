#include "crossword/fill/slots.h"

#include <algorithm>
#include <set>
#include <tuple>
#include <utility>

#include "crossword/grid.h"

namespace puzzlesmith::crossword {
namespace {

void remove_word(std::vector<Block>& set, WordId word) {
  set[word / 64] &= ~(Block{1} << word % 64);
}

class SlotMaker {
 public:
  SlotMaker(const Puzzle& puzzle, const Lexicon& lexicon) : puzzle_(puzzle), lexicon_(lexicon) {}

  void note_given(const Entry& entry) {
    for (const std::string& answer : answers_of(puzzle_, entry)) {
      const Spelling spelling = lexicon_.spell(answer);
      const Shelf& shelf = lexicon_.shelf(spelling.size());
      if (const std::optional<WordId> word = shelf.find(spelling)) {
        given_.insert(key_of(shelf, *word));
      }
    }
  }

  [[nodiscard]] Slot make(std::string name, const Entry& entry) const {
    Slot slot{.name = std::move(name)};
    std::vector<SymbolSet> allowed;
    for (const int square : entry.squares) {
      if (puzzle_.squares[square].is_empty()) {
        slot.gaps.push_back({static_cast<int>(allowed.size()), square});
        allowed.push_back(~SymbolSet{0});
        continue;
      }
      for (const Symbol symbol : lexicon_.spell(puzzle_.squares[square].readings[0])) {
        allowed.push_back(set_of(symbol));
      }
    }
    slot.shelf = &lexicon_.shelf(allowed.size());
    slot.words = slot.shelf->matching(allowed);
    for (const WordKey key : given_) {
      const WordId word = key / longest_word;
      if (key == key_of(*slot.shelf, word) && word < slot.shelf->size()) {
        remove_word(slot.words, word);
      }
    }
    if (readings_in(puzzle_, entry) > 1) find_twins(entry, slot);
    return slot;
  }

 private:
  void find_twins(const Entry& entry, Slot& slot) const {
    for_each_word(std::vector(slot.words), [&](WordId word) {
      std::vector<WordKey> twins;
      for (std::size_t reading = 1; reading < readings_in(puzzle_, entry); ++reading) {
        const Spelling spelling = respelled(entry, slot, word, reading);
        const Shelf& shelf = lexicon_.shelf(spelling.size());
        const std::optional<WordId> twin = shelf.find(spelling);
        if (!twin || given_.contains(key_of(shelf, *twin))) return remove_word(slot.words, word);
        const WordKey key = key_of(shelf, *twin);
        if (key != key_of(*slot.shelf, word) && std::ranges::count(twins, key) == 0) {
          twins.push_back(key);
        }
      }
      slot.twins.emplace(word, std::move(twins));
    });
  }

  [[nodiscard]] Spelling respelled(const Entry& entry, const Slot& slot, WordId word,
                                   std::size_t reading) const {
    Spelling spelling;
    auto gap = slot.gaps.begin();
    for (const int index : entry.squares) {
      const Square& square = puzzle_.squares[index];
      if (square.is_empty()) {
        spelling += static_cast<char>(slot.shelf->symbol(word, gap++->position));
      } else {
        spelling += lexicon_.spell(reading_of(square, reading));
      }
    }
    return spelling;
  }

  const Puzzle& puzzle_;
  const Lexicon& lexicon_;
  std::set<WordKey> given_;
};

}  // namespace

bool Slot::is_dead() const {
  return std::ranges::all_of(words, [](Block block) { return block == 0; });
}

Problem::Problem(const Puzzle& puzzle, const Lexicon& words)
    : Problem(&words, puzzle.squares.size()) {
  const Layout layout(puzzle);
  SlotMaker maker(puzzle, words);
  for (const Entry& entry : layout.entries) {
    if (is_complete(puzzle, entry)) maker.note_given(entry);
  }
  for (const Entry& entry : layout.entries) {
    if (!is_complete(puzzle, entry)) slots.push_back(maker.make(to_string(entry.label), entry));
  }
  for (int square = 0; square < std::ssize(puzzle.squares); ++square) {
    // A light that is in no entry takes a word of one letter.
    if (puzzle.squares[square].is_empty() && std::ranges::max(layout.through[square]) == no_entry) {
      slots.push_back(maker.make(name_of(puzzle, square), {.squares = {square}}));
    }
  }
  link();
}

Problem Problem::only(const std::vector<int>& kept) const {
  Problem part(lexicon, squares);
  for (const int slot : kept) {
    part.slots.push_back(slots[slot]);
  }
  part.link();
  return part;
}

void Problem::link() {
  std::vector<std::pair<int, int>> first(squares, {no_slot, 0});
  for (int slot = 0; slot < std::ssize(slots); ++slot) {
    for (int index = 0; index < std::ssize(slots[slot].gaps); ++index) {
      Gap& gap = slots[slot].gaps[index];
      std::tie(gap.other, gap.other_gap) = std::exchange(first[gap.square], {slot, index});
      if (gap.other == no_slot) continue;
      Gap& earlier = slots[gap.other].gaps[gap.other_gap];
      earlier.other = slot;
      earlier.other_gap = index;
    }
  }
}

}  // namespace puzzlesmith::crossword
