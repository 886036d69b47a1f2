#pragma once

// What cells, lines and clues are called.

#include <string>
#include <vector>

#include "puzzlesmith/nonogram/puzzle.h"

namespace puzzlesmith::nonogram {

/// Such as "r4c7".
[[nodiscard]] std::string name_of(Cell cell);
/// Such as "row 4".
[[nodiscard]] std::string name_of(Line line);
/// One word, such as "r4" or "c7".
[[nodiscard]] std::string label_of(Line line);
/// Such as "r4c7=1".
[[nodiscard]] std::string label_of(Cell cell, const Ink& ink);
/// Such as "25x20": the rows, and then the columns, of a puzzle or a picture.
template <class Shape>
[[nodiscard]] std::string size_of(const Shape& shape) {
  return std::to_string(shape.height()) + "x" + std::to_string(shape.width());
}

/// Such as "3,1b", or "0" if it has no run.
[[nodiscard]] std::string text_of(const Clue& clue, const Palette& palette, char between = ',');

/// Such as "a, b and c". Past `most` it ends "and 5 more".
[[nodiscard]] std::string listed(std::vector<std::string> names, std::size_t most);

}  // namespace puzzlesmith::nonogram
