#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>

namespace puzzlesmith::sudoku {

inline constexpr std::size_t cell_count = 81;

/// 1 to 9, or 0 for an empty cell.
using Digit = std::uint8_t;

/// The digit in each cell, row by row.
using Grid = std::array<Digit, cell_count>;

/// A set of digits: bit 0 stands for 1, bit 8 for 9.
using DigitSet = std::uint16_t;
inline constexpr DigitSet all_digits = 0x1FF;

[[nodiscard]] constexpr DigitSet only(int digit) {
  return static_cast<DigitSet>(1U << (digit - 1));
}

/// The digits that each cell may hold, row by row.
using Marks = std::array<DigitSet, cell_count>;

/// A place in the grid. Rows and columns count from 0.
struct Cell {
  int row = 0;
  int column = 0;

  [[nodiscard]] static constexpr Cell at(std::size_t index) {
    return {static_cast<int>(index / 9), static_cast<int>(index % 9)};
  }
  [[nodiscard]] constexpr std::size_t index() const {
    return static_cast<std::size_t>(row) * 9 + static_cast<std::size_t>(column);
  }
  friend bool operator==(const Cell&, const Cell&) = default;
};

/// A 9x9 Sudoku: its clues, and pencil marks where they rule out more than the clues say.
class Puzzle {
 public:
  /// The empty grid.
  Puzzle() = default;
  /// Throws std::invalid_argument for a digit above 9.
  explicit Puzzle(const Grid& clues);
  /// A cell with one mark is a clue. Throws std::invalid_argument for a digit above 9.
  explicit Puzzle(const Marks& marks);

  [[nodiscard]] const Grid& clues() const { return clues_; }
  /// Whether some cell is neither a clue nor open to every digit.
  [[nodiscard]] bool has_pencil_marks() const { return marks_.has_value(); }
  /// What each cell may hold before any deduction.
  [[nodiscard]] Marks marks() const;

  friend bool operator==(const Puzzle&, const Puzzle&) = default;

 private:
  Grid clues_{};
  std::optional<Marks> marks_;
};

}  // namespace puzzlesmith::sudoku
