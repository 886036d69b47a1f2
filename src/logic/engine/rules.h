#pragma once

// Statements, compiled for the grid. A rule is a tree with its denials pushed down to the leaves,
// and works on copies of the rows of its few items. Each branch of a choice narrows its own copy,
// and what no branch keeps is crossed out. So one method serves every kind of clue.

#include <span>
#include <vector>

#include "logic/engine/grid.h"

namespace puzzlesmith::logic {

inline constexpr int most_items_in_rule = 32;
/// The rows of a rule's items, in the order of `Rulebook::items_of`.
using Excerpt = std::array<Row, most_items_in_rule>;

/// Entries of a rulebook.
using Selection = std::vector<int>;

class Rulebook {
 public:
  enum class Op : std::uint8_t { same, differ, within, compare, all, any };

  /// Its children follow it.
  struct Node {
    Op op = Op::all;
    /// Places in the excerpt.
    std::uint8_t first = 0;
    std::uint8_t second = 0;
    std::uint8_t lane = 0;
    /// For `within`, what `first` may go with.
    Mask mask = 0;
    /// For `compare`, whether the two must be at different places.
    bool is_strict = false;
    /// With its descendants.
    int size = 1;
    /// For `compare`: at each place of `first`, the places of `second`.
    std::array<Mask, most_items> places{};
  };

  struct Rule {
    Row items{};
    int root = 0;
    int first_item = 0;
    int item_count = 0;
    int entry = 0;
  };

  /// Each clue is the entry at its own place. The puzzle must outlive the rulebook.
  explicit Rulebook(const Puzzle& puzzle);

  /// Gives its entry. Throws std::invalid_argument if one choice in it has too many items.
  int add(const Statement& statement);

  [[nodiscard]] const Puzzle& puzzle() const { return *puzzle_; }
  [[nodiscard]] Selection all_clues() const;

  [[nodiscard]] std::span<const Rule> rules_of(int entry) const {
    return {rules_.data() + starts_[entry], rules_.data() + starts_[entry + 1]};
  }
  [[nodiscard]] std::span<const Id> items_of(const Rule& rule) const {
    return {items_.data() + rule.first_item, static_cast<std::size_t>(rule.item_count)};
  }
  [[nodiscard]] const Node& root_of(const Rule& rule) const { return nodes_[rule.root]; }
  /// Whether the grid holds all that the rule says, once it has been applied.
  [[nodiscard]] bool is_direct(const Rule& rule) const { return root_of(rule).op <= Op::within; }

  /// False if the rule cannot hold. The grid gives only its shape.
  [[nodiscard]] bool narrow(const Rule& rule, Excerpt& rows, const Grid& grid) const;
  [[nodiscard]] bool apply(const Rule& rule, Grid& grid) const;

 private:
  void split(const Statement& statement, bool is_denied);
  void compile(const Statement& statement, bool is_denied);
  void compile_fact(const Statement& fact, bool is_denied);
  void compile_exactly_one(const Statement& statement, bool is_denied);
  [[nodiscard]] bool compile_list(const Statement& statement, bool is_denied);
  template <class Children>
  void compile_group(Op op, const Children& children);
  [[nodiscard]] std::uint8_t slot_of(Item item);

  const Puzzle* puzzle_;
  std::vector<Node> nodes_;
  std::vector<Id> items_;
  std::vector<Rule> rules_;
  std::vector<std::size_t> starts_{0};
};

}  // namespace puzzlesmith::logic
