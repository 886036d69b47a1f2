#include "logic/engine/learning/encoding.h"

namespace puzzlesmith::logic {
namespace {

using Node = Rulebook::Node;
using Op = Rulebook::Op;

/// A node holds if its guard does. Each branch of a choice has a guard of its own.
struct Clauses {
  Trail& trail;
  const Grid& grid;
  bool& is_possible;
  std::vector<Literal> clause{};

  /// Unless both literals hold, or the item goes with one of these, the clause fails.
  void add(Literal guard, Literal premise, Id item = 0, Row partners = Row{}) {
    if (trail.holds(opposite(premise))) return;
    clause = {opposite(guard), opposite(premise)};
    for_each_in(grid[item] & partners,
                [&](Id other) { clause.push_back(trail.square(item, other)); });
    is_possible = trail.add_clause(clause) && is_possible;
  }

  void compare(Literal guard, const Node& node, Id first, Id second) {
    for (int place = 0; place < grid.size(); ++place) {
      Mask firsts = 0;
      for (int other = 0; other < grid.size(); ++other) {
        if ((node.places[other] & bit_of(place)) != 0) firsts |= bit_of(other);
      }
      const Id here = id_of({node.lane, place});
      add(guard, trail.square(first, here), second, row_of(node.lane, node.places[place]));
      add(guard, trail.square(second, here), first, row_of(node.lane, firsts));
    }
  }

  void imply(Literal guard, const Node& node, std::span<const Id> items) {
    if (node.op == Op::within)
      return add(guard, always, items[node.first], row_of(node.lane, node.mask));
    if (node.op == Op::compare) return compare(guard, node, items[node.first], items[node.second]);
    if (node.op <= Op::differ) {
      const Literal square = trail.square(items[node.first], items[node.second]);
      return add(guard, node.op == Op::same ? opposite(square) : square);
    }
    std::vector<Literal> branches{opposite(guard)};
    for (const Node* child = &node + 1; child < &node + node.size; child += child->size) {
      branches.push_back(node.op == Op::all ? guard : trail.add_variable());
      imply(branches.back(), *child, items);
    }
    if (node.op == Op::any) is_possible = trail.add_clause(branches) && is_possible;
  }
};

}  // namespace

Encoding::Encoding(const Rulebook& book, std::span<const int> entries, const Grid& grid) {
  std::vector<const Rulebook::Rule*> rules;
  for (const int entry : entries) {
    for (const Rulebook::Rule& rule : book.rules_of(entry)) {
      rules.push_back(&rule);
    }
  }
  Trail::Rows named{};
  for (const Rulebook::Rule* rule : rules) {
    const std::span<const Id> items = book.items_of(*rule);
    for (const Node& node : std::span(&book.root_of(*rule), book.root_of(*rule).size)) {
      if (node.op == Op::compare) hubs |= row_of(node.lane, grid.items()[0]);
      if (node.op >= Op::compare) continue;
      const Id item = items[node.first];
      const Row partners = node.op == Op::within ? row_of(node.lane, node.mask) & grid.items()
                                                 : row_of(items[node.second]);
      named[item] |= partners;
      for_each_in(partners, [&](Id other) { named[other] |= row_of(item); });
    }
  }
  if (is_empty(hubs)) hubs = row_of(0, grid.items()[0]);
  Clauses clauses{trail.emplace(grid, hubs, named), grid, is_possible};
  for (const Rulebook::Rule* rule : rules) {
    clauses.imply(always, book.root_of(*rule), book.items_of(*rule));
  }
}

}  // namespace puzzlesmith::logic
