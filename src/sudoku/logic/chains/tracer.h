#pragma once

// Follows an assumption, breadth first. A true candidate makes its rivals false, and a false one
// makes true the last option of an item. Each fact keeps the first reason found for it, as in
// Sudoku Explainer, whose ratings count the facts that a conclusion rests on.

#include <cstdint>
#include <span>
#include <vector>

#include "sudoku/logic/finding.h"

namespace puzzlesmith::sudoku::logic {

/// A fact is a candidate, and whether it is true.
constexpr int truth(int candidate) {
  return candidate * 2 + 1;
}
constexpr int denial(int candidate) {
  return candidate * 2;
}
constexpr int candidate_in(int fact) {
  return fact >> 1;
}
constexpr bool is_truth(int fact) {
  return (fact & 1) != 0;
}

struct Node {
  int fact;
  /// An item; or `none` for the assumption; or, below that, an aside.
  int cause;
  /// The parent if there is just one, and else where they start in a list.
  int parent;
  std::int16_t parents;
  /// The longest line of facts that leads here.
  std::uint16_t depth;
};

/// A step taken inside an assumption.
struct Aside {
  /// That of its own chains.
  int weight = 0;
  /// A hash of those chains, since two branches that use the same ones pay for them once.
  std::uint64_t signature = 0;
  /// Only when words are wanted.
  std::vector<Finding> told{};
};

/// The nodes of one assumption.
struct Trace {
  int begin = 0;
  int end = 0;
  /// After a contradiction, the nodes that make one candidate both true and false.
  int clash_true = none;
  int clash_false = none;
};

/// Which links may be used.
struct Links {
  /// Those between the digits of a cell.
  bool in_cells = true;
  /// Those that give a digit its last place in a house.
  bool in_houses = true;
  /// Whether a false candidate leaves the board, and so makes new links.
  bool dynamic = false;
};

/// Holds the nodes of many traces on one board.
class Tracer {
 public:
  explicit Tracer(const Geometry& geometry);

  /// Forgets all traces. A dynamic trace changes the board until it is finished.
  void reset(Board& board, bool dynamic);

  void assume(int fact, Links links);
  /// Says whether it ran out of deductions, and not into a contradiction.
  bool propagate();
  /// Ignores contradictions, and stops at the goal. Returns its node, or `none`.
  int seek(int goal);
  Trace finish();

  /// Adds candidates that an aside removes, which rests on the denials of `premises`.
  void deny(std::span<const int> victims, std::span<const int> premises, Aside aside);
  /// Adds a node to no trace.
  int append(int fact, int cause, int parent);

  [[nodiscard]] const Node& operator[](int node) const { return nodes_[node]; }
  [[nodiscard]] std::span<const int> parents_of(int node) const {
    const Node& child = nodes_[node];
    return child.parents == 1 ? std::span(&child.parent, 1)
                              : std::span<const int>(parents_).subspan(child.parent, child.parents);
  }
  [[nodiscard]] const Aside& aside_of(int node) const { return asides_[-2 - nodes_[node].cause]; }
  [[nodiscard]] int size() const { return size_; }
  /// In the trace under way.
  [[nodiscard]] bool knows(int fact) const { return known_[fact] > floor_; }
  /// The options that an item has lost in the dynamic trace under way.
  [[nodiscard]] Mask lost(int item) const { return source_[item] & ~(*board_)[item]; }

  /// A node and all that it rests on. The list lasts until the next call.
  std::span<const int> ancestors(int node);
  /// The facts that each end rests on, and once over the weights of their asides.
  int weigh(std::span<const int> ends);

 private:
  [[nodiscard]] int node_of(int fact) const { return static_cast<int>(known_[fact] - epoch_ - 1); }
  void learn(int fact) { known_[fact] = epoch_ + ++size_; }
  void make_room();
  /// Gives the next node these parents.
  void adopt(std::size_t first_parent);
  template <bool Watchful>
  bool deny_rivals(int node);
  template <bool Watchful>
  bool affirm_last_options(int node);
  template <bool Watchful>
  bool affirm(int candidate, int item, int node);
  template <bool Watchful>
  bool run(int goal);

  const Geometry& geometry_;
  Board* board_ = nullptr;
  std::vector<Mask> source_;
  std::vector<Node> nodes_;
  int size_ = 0;
  std::vector<int> parents_;
  std::vector<Aside> asides_;

  Links links_;
  Trace trace_;
  /// The nodes before this have had their turn.
  int next_ = 0;
  /// For each fact, the epoch plus one more than its latest node. The numbers only grow, so that
  /// nothing needs clearing between traces.
  std::vector<std::uint32_t> known_;
  std::uint32_t epoch_ = 0;
  std::uint32_t floor_ = 0;

  std::vector<int> walked_;
  std::vector<std::uint64_t> node_marks_;
  std::vector<std::uint64_t> signatures_;
  std::uint64_t mark_ = 0;
};

}  // namespace puzzlesmith::sudoku::logic
