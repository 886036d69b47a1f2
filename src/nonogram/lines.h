#pragma once

// Small facts about a puzzle's lines and cells, which every part of the genre uses.

#include <cstddef>
#include <vector>

#include "puzzlesmith/nonogram/puzzle.h"

namespace puzzlesmith::nonogram {

/// Also the most runs in a clue. Either is far more than can fit, and their product is an int.
inline constexpr int longest_run = 9999;

[[nodiscard]] constexpr Cell cell_at(Line line, int place) {
  return line.is_column ? Cell{place, line.index} : Cell{line.index, place};
}

[[nodiscard]] constexpr Line row_of(Cell cell) {
  return {false, cell.row};
}

[[nodiscard]] constexpr Line column_of(Cell cell) {
  return {true, cell.column};
}

/// Of a puzzle or a picture.
template <class Shape>
[[nodiscard]] int length_of(const Shape& shape, Line line) {
  return line.is_column ? shape.height() : shape.width();
}

/// The rows, and then the columns.
template <class Shape>
[[nodiscard]] std::vector<Line> lines_of(const Shape& shape) {
  std::vector<Line> lines(shape.height() + shape.width());
  for (int index = 0; Line & line : lines) {
    line = index < shape.height() ? Line{false, index} : Line{true, index - shape.height()};
    ++index;
  }
  return lines;
}

/// Row by row.
template <class Shape, class Visit>
void for_each_cell(const Shape& shape, const Visit& visit) {
  for (int row = 0; row < shape.height(); ++row) {
    for (int column = 0; column < shape.width(); ++column) {
      visit(Cell{row, column});
    }
  }
}

/// Whether a blank must come between this run and the one before.
[[nodiscard]] inline bool needs_gap(const Clue& clue, std::size_t run) {
  return run > 0 && run < clue.size() && clue[run - 1].colour == clue[run].colour;
}

/// The cells that the runs take when they are packed tight.
[[nodiscard]] int span_of(const Clue& clue);

[[nodiscard]] inline bool is_coloured(const Puzzle& puzzle) {
  return puzzle.palette.size() > 2;
}

[[nodiscard]] inline bool goal_fits(const Puzzle& puzzle) {
  return puzzle.goal && broken_lines(puzzle, *puzzle.goal).empty();
}

/// Throws std::invalid_argument for what the comment on `Puzzle` rules out.
void require_valid(const Puzzle& puzzle);

}  // namespace puzzlesmith::nonogram
