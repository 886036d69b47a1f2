#pragma once

#include <cstdint>
#include <memory>
#include <string>
#include <vector>

namespace puzzlesmith::variant {

/// A digit from 1 for each cell, row by row, or 0 where it is empty.
using Grid = std::vector<std::uint8_t>;
/// A set of digits: bit 0 stands for 1.
using Digits = std::uint16_t;

struct Puzzle;

/// A grid with its rules, from `parse` or `generate`. It never changes, and is cheap to copy.
class Sudoku {
 public:
  /// The number of rows, of columns and of digits.
  [[nodiscard]] int size() const;
  [[nodiscard]] const Grid& givens() const;
  [[nodiscard]] const std::string& title() const;
  /// What it has that no verdict takes account of, such as "rules-text" and "circle".
  [[nodiscard]] std::vector<std::string> unused() const;

 private:
  friend struct Wrapping;

  explicit Sudoku(Puzzle puzzle);

  std::shared_ptr<const Puzzle> puzzle_;
};

}  // namespace puzzlesmith::variant
