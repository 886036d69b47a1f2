#pragma once

// The search near its root. It always branches on the item with fewest options, as Knuth's
// Algorithm X does. Options are kept in a sparse set, so that undoing a choice is moving a bound,
// and once few enough are left, kernel/block.h does the rest in bit sets.

#include <span>
#include <vector>

#include "findall/engine/walk.h"

namespace puzzlesmith::findall {

/// Each question starts from some options that can all be chosen together.
class Searcher {
 public:
  /// Both must outlive it.
  Searcher(const Tables& tables, Meter& meter);

  [[nodiscard]] Outcome search(std::span<const int> start, const Goal& goal);

  struct Fork {
    /// The one with fewest options, or -1 if all are covered.
    int item = -1;
    std::vector<int> options{};
  };
  [[nodiscard]] Fork fork(std::span<const int> start);

  /// Those that do not clash with the start, in order.
  [[nodiscard]] std::vector<int> options_left(std::span<const int> start);

 private:
  struct Level {
    int live = 0;
    int open_items = 0;
    /// What is still to be tried, in the column of the item that it branches on.
    int next = 0;
    int end = 0;
  };

  void go_to(std::span<const int> start);
  void choose(int option);
  void undo();
  void strike(int option);
  void strike_column(int item);
  [[nodiscard]] bool is_live(int option) const { return rank_[option] < live_; }
  [[nodiscard]] std::span<const int> column(int slot) const;
  [[nodiscard]] int scarcest() const;
  /// Gives the item to branch on, or -1 if the node has been dealt with.
  [[nodiscard]] int visit();

  const Tables& tables_;
  Walk walk_;
  Finish* finish_;
  /// The options, with the live ones first, and where each is among them.
  std::vector<int> order_;
  std::vector<int> rank_;
  int live_;
  int open_items_;
  /// The live options of each primary item.
  std::vector<int> counts_;
  /// How things stood before each choice.
  std::vector<Level> levels_;
};

}  // namespace puzzlesmith::findall
