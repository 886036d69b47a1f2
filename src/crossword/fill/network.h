#pragma once

// The state of a fill: the words left to each slot, and the letters left to each cell. After
// `settle`, every word has only letters that its cells allow, and every letter is in some word of
// both its slots (arc consistency).
//
// A slot with many words holds a bit set, which a letter sifts 64 words at a time. With few, it
// holds a list. Either lies on a stack, and is copied there before its first change after a
// `push`, so that `pop` has only to lower the stack.

#include <array>
#include <span>
#include <vector>

#include "crossword/fill/slots.h"

namespace puzzlesmith::crossword {

class Network {
 public:
  /// The problem must outlive it. It starts unsettled.
  explicit Network(const Problem& problem);

  [[nodiscard]] const std::vector<Slot>& slots() const { return slots_; }
  [[nodiscard]] SymbolSet letters(int square) const { return letters_[square]; }
  [[nodiscard]] WordId size(int slot) const { return domains_[slot].size; }
  /// The slot must have a word.
  [[nodiscard]] WordId best_word(int slot) const;
  [[nodiscard]] std::vector<WordId> words(int slot) const;
  /// All of a slot's words or, if it has many, some from all through them. Valid until any call.
  [[nodiscard]] std::span<const WordId> sample(int slot);
  [[nodiscard]] bool is_taken(WordKey key) const;

  void push();
  void pop();
  [[nodiscard]] std::size_t depth() const { return levels_.size(); }

  // These narrow a settled network, and take effect at the next `settle`.
  void allow(int slot, int gap, SymbolSet letters);
  /// Keeps the words that rank before this one.
  void keep_before(int slot, WordId end);

  /// False if some slot has no word left, and then only `pop` may follow.
  [[nodiscard]] bool settle();

  /// For each square, grows each time that it helps to empty a slot. Recent failures count most.
  [[nodiscard]] float blame(int square) const { return blame_[square]; }
  [[nodiscard]] float blame_of_slot(int slot) const;

 private:
  struct Domain {
    WordId size = 0;
    /// In `lists_` or in `sets_`.
    std::uint32_t start = 0;
    bool is_list = false;
    /// Its word is among the `taken_`.
    bool is_placed = false;
    /// The depth at which it was last copied.
    std::uint32_t depth = 0;
  };

  struct Level {
    std::size_t sets;
    std::size_t lists;
    std::size_t taken;
    std::size_t old_domains;
    std::size_t old_letters;
  };

  /// What a slot has yet to act on. Nothing outlasts a `settle`.
  struct Pending {
    /// The gaps that have lost letters.
    std::uint64_t gaps = 0;
    bool is_queued = false;
    bool has_lost_words = false;
  };

  void enqueue(int slot);
  void tell(int slot, int gap, SymbolSet dropped);
  void set_letters(int square, SymbolSet letters);
  void save(int slot);
  [[nodiscard]] WordId* room_for_list(std::size_t size);
  [[nodiscard]] std::span<Block> own_set(int slot);
  void recount(int slot);

  [[nodiscard]] bool revise(int slot);
  void sift_set(int slot, std::uint64_t gaps);
  void sift_list(int slot, std::uint64_t gaps);
  [[nodiscard]] SymbolSet letters_in_set(int slot, int gap);
  [[nodiscard]] SymbolSet letters_in_list(int slot, int gap) const;
  [[nodiscard]] bool place(int slot);
  void note_failure(int slot, std::uint64_t gaps);

  const std::vector<Slot>& slots_;
  std::vector<Domain> domains_;
  std::vector<SymbolSet> letters_;
  std::vector<Block> sets_;
  std::vector<WordId> lists_;
  std::size_t sets_top_ = 0;
  std::size_t lists_top_ = 0;
  std::vector<WordKey> taken_;

  std::vector<Level> levels_;
  std::vector<std::pair<int, Domain>> old_domains_;
  std::vector<std::pair<int, SymbolSet>> old_letters_;

  std::vector<int> queue_;
  std::vector<Pending> pending_;
  /// Where each slot's gaps start in the next two.
  std::vector<std::size_t> first_gap_;
  std::vector<SymbolSet> dropped_;
  /// For each letter, the block of the bit set in which it was last seen.
  std::vector<std::array<std::uint32_t, most_symbols>> last_seen_;

  std::vector<float> blame_;
  float next_blame_ = 1;
  std::vector<WordId> sample_;
};

}  // namespace puzzlesmith::crossword
