#pragma once

#include <algorithm>
#include <initializer_list>
#include <utility>
#include <vector>

#include "variant/puzzle.h"

namespace puzzlesmith::variant {

/// Two neighbours, the lower first.
using GridEdge = std::pair<Cell, Cell>;

/// The edges that have no constraint of these rules, muted or not, in order.
[[nodiscard]] inline std::vector<GridEdge> edges_without(std::initializer_list<Rule> marks,
                                                         const Puzzle& puzzle) {
  const int size = puzzle.size;
  std::vector<bool> right_is_marked(puzzle.cell_count());
  std::vector<bool> below_is_marked(puzzle.cell_count());
  for (const Constraint& constraint : puzzle.constraints) {
    if (std::ranges::find(marks, constraint.rule) == marks.end()) continue;
    const auto [first, second] = std::minmax(constraint.cells[0], constraint.cells[1]);
    (second == first + 1 ? right_is_marked : below_is_marked)[first] = true;
  }
  std::vector<GridEdge> edges;
  for (Cell cell = 0; cell < puzzle.cell_count(); ++cell) {
    if (cell % size < size - 1 && !right_is_marked[cell]) edges.emplace_back(cell, cell + 1);
    if (cell / size < size - 1 && !below_is_marked[cell]) edges.emplace_back(cell, cell + size);
  }
  return edges;
}

}  // namespace puzzlesmith::variant
