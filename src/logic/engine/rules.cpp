#include "logic/engine/rules.h"

#include <algorithm>

namespace puzzlesmith::logic {
namespace {

/// Each function narrows the rows to what a node allows, and gives false if that is nothing.
struct Narrowing {
  using Node = Rulebook::Node;

  std::span<const Id> items;
  const Grid& grid;

  bool same(const Node& node, Excerpt& rows) const {
    const Row common = rows[node.first] & rows[node.second];
    rows[node.first] = common;
    rows[node.second] = common;
    return !grid.has_gap(common);
  }

  bool differ(const Node& node, Excerpt& rows) const {
    rows[node.first] &= ~row_of(items[node.second]);
    rows[node.second] &= ~row_of(items[node.first]);
    return !grid.has_gap(rows[node.first]) && !grid.has_gap(rows[node.second]);
  }

  bool compare(const Node& node, Excerpt& rows) const {
    const Mask seconds = rows[node.second][node.lane];
    Mask first_kept = 0;
    Mask second_kept = 0;
    for (Mask left = rows[node.first][node.lane]; left != 0; left &= left - 1) {
      const Mask fitting = node.places[first_in(0, left)] & seconds;
      first_kept |= fitting == 0 ? 0 : left & -left;
      second_kept |= fitting;
    }
    rows[node.first] = confined(rows[node.first], node.lane, first_kept);
    rows[node.second] = confined(rows[node.second], node.lane, second_kept);
    return first_kept != 0 && (!node.is_strict || differ(node, rows));
  }

  bool all(const Node& node, Excerpt& rows) const {
    for (const Node* child = &node + 1; child < &node + node.size; child += child->size) {
      if (!run(*child, rows)) return false;
    }
    return true;
  }

  bool any(const Node& node, Excerpt& rows) const {
    Excerpt kept;
    Excerpt branch;
    bool is_possible = false;
    for (const Node* child = &node + 1; child < &node + node.size; child += child->size) {
      std::copy_n(rows.begin(), items.size(), branch.begin());
      if (!run(*child, branch)) continue;
      for (std::size_t slot = 0; slot < items.size(); ++slot) {
        kept[slot] = is_possible ? kept[slot] | branch[slot] : branch[slot];
      }
      is_possible = true;
    }
    if (is_possible) std::copy_n(kept.begin(), items.size(), rows.begin());
    return is_possible;
  }

  bool run(const Node& node, Excerpt& rows) const {
    switch (node.op) {
      case Rulebook::Op::same:
        return same(node, rows);
      case Rulebook::Op::differ:
        return differ(node, rows);
      case Rulebook::Op::within:
        rows[node.first] = confined(rows[node.first], node.lane, node.mask);
        return !grid.has_gap(rows[node.first]);
      case Rulebook::Op::compare:
        return compare(node, rows);
      case Rulebook::Op::all:
        return all(node, rows);
      default:
        return any(node, rows);
    }
  }
};

}  // namespace

bool Rulebook::narrow(const Rule& rule, Excerpt& rows, const Grid& grid) const {
  return Narrowing{items_of(rule), grid}.run(root_of(rule), rows);
}

bool Rulebook::apply(const Rule& rule, Grid& grid) const {
  const std::span<const Id> items = items_of(rule);
  Excerpt rows;
  for (std::size_t slot = 0; slot < items.size(); ++slot) {
    rows[slot] = grid[items[slot]];
  }
  if (!narrow(rule, rows, grid)) return false;
  for (std::size_t slot = 0; slot < items.size(); ++slot) {
    grid.narrow(items[slot], rows[slot]);
  }
  return true;
}

}  // namespace puzzlesmith::logic
