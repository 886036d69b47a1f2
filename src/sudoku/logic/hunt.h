#pragma once

#include <algorithm>
#include <functional>
#include <initializer_list>

#include "sudoku/logic/finding.h"
#include "sudoku/logic/names.h"

namespace puzzlesmith::sudoku::logic {

/// What a technique is given: a board to look at, and somewhere to offer what it finds. Like
/// `offer`, each technique returns true once no more is wanted.
class Hunt {
 public:
  /// Takes a finding, and says whether that is enough.
  using Taker = std::function<bool(Finding&)>;

  /// `draft` is reused for every finding. Without names, no reasons are written.
  Hunt(const Board& position, Finding& draft, const Taker& take, const Names* names = nullptr)
      : board(position), geometry(position.geometry()), found(draft), take_(take), names_(names) {}

  void begin(Technique technique) {
    found.technique = technique;
    found.rating = facts_of(technique).least;
    found.placed = none;
    found.removed.clear();
    found.pattern.clear();
    found.bases.clear();
    found.covers.clear();
    found.chains.clear();
  }

  /// Does nothing unless the finding makes progress. `reason` takes the names.
  template <class Reason>
  [[nodiscard]] bool offer(Reason reason) {
    if (found.placed == none && found.removed.empty()) return false;
    sort_without_repeats(found.removed);
    if (names_ != nullptr) found.reason = reason(*names_);
    return take_(found);
  }

  /// Null if no reasons are wanted.
  [[nodiscard]] const Names* names() const { return names_; }
  /// Later findings get no reasons.
  void hush() { names_ = nullptr; }

  /// The same hunt, with another taker.
  [[nodiscard]] Hunt diverted(const Taker& take) const {
    Hunt other(board, found, take, names_);
    other.is_thorough = is_thorough;
    return other;
  }
  /// Offers what a diverted hunt has found.
  [[nodiscard]] bool pass_on(const Finding& finding) { return take_(found = finding); }

  /// Of these digits, those that the cell has.
  void remove(int cell, Mask digits) { append(found.removed, cell, digits); }
  void show(int cell, Mask digits = ~Mask{0}) { append(found.pattern, cell, digits); }
  /// From every cell that sees all of these.
  void remove_from_peers(std::span<const int> cells, int digit);
  void remove_from_peers(std::initializer_list<int> cells, int digit) {
    remove_from_peers(std::span(cells), digit);
  }
  /// Makes it a base, and shows its options.
  void rest_on(int item);
  /// Makes it a cover, and removes these of its options.
  void cover(int item, Mask removed);

  const Board& board;
  const Geometry& geometry;
  Finding& found;
  /// Whether to offer a set even where its complement is no larger, and so says the same.
  bool is_thorough = false;

 private:
  void append(std::vector<int>& candidates, int cell, Mask digits) const {
    for (const int digit : Each{board.digits(cell) & digits}) {
      candidates.push_back(geometry.candidate(cell, digit));
    }
  }

  const Taker& take_;
  const Names* names_;
};

inline void Hunt::remove_from_peers(std::span<const int> cells, int digit) {
  for (int word = 0; word * 64 < geometry.cells(); ++word) {
    Mask peers = ~Mask{0};
    for (const int cell : cells) {
      peers &= geometry.peer_set(cell)[word];
    }
    for (const int place : Each{peers}) {
      if (board.holds(word * 64 + place, digit)) remove(word * 64 + place, bit(digit));
    }
  }
}

inline void Hunt::rest_on(int item) {
  found.bases.push_back(item);
  for (const int place : Each{board[item]}) {
    found.pattern.push_back(geometry.option(item, place));
  }
}

inline void Hunt::cover(int item, Mask removed) {
  found.covers.push_back(item);
  for (const int place : Each{board[item] & removed}) {
    found.removed.push_back(geometry.option(item, place));
  }
}

}  // namespace puzzlesmith::sudoku::logic
