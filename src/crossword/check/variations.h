#pragma once

// A variation gives some squares other letters, so that every entry through them is a listed word.
// It is grown from one entry: that takes a word near its own, each changed square calls on the
// entry that crosses it to do the same, and so on. An entry that has taken a word holds all its
// squares, so each variation comes just once.

#include <functional>
#include <optional>
#include <span>
#include <vector>

#include "core/meter.h"
#include "crossword/check/neighbours.h"
#include "crossword/grid.h"
#include "crossword/words/lexicon.h"

namespace puzzlesmith::crossword {

struct Change {
  int square = 0;
  Symbol symbol = 0;

  friend auto operator<=>(const Change&, const Change&) = default;
};

class Variations {
 public:
  /// The changes are in no order. It says whether to go on.
  using Visit = std::function<bool(std::span<const Change> changes)>;

  /// Of one reading. Rebuses and the squares of entries that are not complete never change. All
  /// must outlive it.
  Variations(const Puzzle& puzzle, const Layout& layout, const Lexicon& lexicon,
             std::size_t reading, Meter& meter);

  void hold(int square) { is_held_[square] = true; }

  /// Every connected variation of up to so many squares that changes one of these entries. False
  /// if it ended early.
  [[nodiscard]] bool for_each(std::span<const int> entries, int most, const Visit& visit);
  /// Whether the last search may have passed over some for being too large.
  [[nodiscard]] bool has_larger() const { return has_larger_; }

  /// What an entry says after some changes.
  [[nodiscard]] Spelling spelling_after(int entry, std::span<const Change> changes) const;
  /// Those through the changes, in order.
  [[nodiscard]] std::vector<int> entries_through(std::span<const Change> changes) const;

 private:
  struct Line {
    Spelling spelling;
    /// For each letter, its square, or -1 in a rebus.
    std::vector<int> squares;
    /// Found when they are first needed.
    std::optional<Neighbours> neighbours;
    /// It has taken a word, or must keep its own.
    bool is_settled = false;
    /// It is in the queue.
    bool is_called = false;
  };

  [[nodiscard]] bool grow(std::size_t next);
  [[nodiscard]] bool try_word(std::size_t next, std::string_view word);
  [[nodiscard]] bool add_changes(const Line& line, std::string_view word);
  [[nodiscard]] bool may_change(int square) const;

  const Layout& layout_;
  const Lexicon& lexicon_;
  Meter& meter_;
  std::vector<Line> lines_;
  std::vector<bool> is_held_;
  std::vector<Change> changes_;
  std::vector<int> queue_;
  int most_ = 0;
  bool has_larger_ = false;
  const Visit* visit_ = nullptr;
  std::uint64_t steps_ = 0;
};

}  // namespace puzzlesmith::crossword
