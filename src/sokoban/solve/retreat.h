#pragma once

#include <optional>
#include <vector>

#include "sokoban/solve/frontier.h"
#include "sokoban/solve/matching.h"

namespace puzzlesmith::sokoban {

/// A* backwards, by pulls from the solved position to the start. Where goals must be filled in a
/// tight order, it meets at once the dead ends that a forward search meets last.
class Retreat {
 public:
  Retreat(const Floor& floor, bool is_greedy, Meter& meter);

  /// Expands one position, and gives it. Nothing if none is left.
  std::optional<Tree::Index> advance();
  [[nodiscard]] bool is_start(Tree::Index index) const;
  /// The pushes from that position to the end.
  [[nodiscard]] std::vector<Push> way_from(Tree::Index index);

  [[nodiscard]] const Tree& tree() const { return tree_; }
  [[nodiscard]] std::size_t bytes() const;

 private:
  void add_endings();
  void pull(Tree::Index parent, Push push);
  void enqueue(Tree::Index index);

  const Floor& floor_;
  bool is_greedy_;
  Meter& meter_;
  Distances distances_;
  Position position_;
  Matching matching_;
  Tree tree_;
  Frontier frontier_;
  /// Each as the push that it undoes.
  std::vector<Push> pulls_;
};

}  // namespace puzzlesmith::sokoban
