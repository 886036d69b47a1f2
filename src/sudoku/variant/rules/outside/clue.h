#pragma once

#include <string>

#include "variant/rules/rule.h"

namespace puzzlesmith::variant {

template <marks::Outside::Frame Frame>
void draw_clue(const Constraint& constraint, const Puzzle& puzzle, marks::Marks& marks) {
  const Cell first = constraint.cells[0];
  marks.emplace_back(marks::Outside{first, (first / puzzle.size) - constraint.clue.row,
                                    (first % puzzle.size) - constraint.clue.column,
                                    std::to_string(constraint.values[0]), Frame});
}

}  // namespace puzzlesmith::variant
