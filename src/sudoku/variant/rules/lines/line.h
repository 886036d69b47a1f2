#pragma once

// Makes a rule's entry from what it demands of one line.

#include <algorithm>

#include "variant/rules/entries.h"

namespace puzzlesmith::variant {

/// It ends on its first cell, with two or more between.
[[nodiscard]] inline bool is_loop(const Cells& line) {
  return line.size() > 3 && line.front() == line.back();
}

inline void relate_along(const Cells& line, const Relation& relation, Model& model) {
  for (std::size_t index = 1; index < line.size(); ++index) {
    model.relate(line[index - 1], line[index], relation);
  }
}

template <bool (*Holds)(const Cells&, const Puzzle&, const Grid&)>
bool each_line_holds(const Constraint& constraint, const Puzzle& puzzle, const Grid& grid) {
  return std::ranges::all_of(constraint.lines,
                             [&](const Cells& line) { return Holds(line, puzzle, grid); });
}

template <void (*Post)(const Cells&, const Puzzle&, Model&)>
void post_each_line(const Constraint& constraint, const Puzzle& puzzle, Model& model) {
  for (const Cells& line : constraint.lines) {
    Post(line, puzzle, model);
  }
}

template <marks::Stroke Stroke>
void draw_each_line(const Constraint& constraint, const Puzzle& /*puzzle*/, marks::Marks& marks) {
  for (const Cells& line : constraint.lines) {
    marks.emplace_back(marks::Line{Stroke, line});
  }
}

}  // namespace puzzlesmith::variant
