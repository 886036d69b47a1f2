#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "sokoban/pull/bitboard.h"

namespace puzzlesmith::sokoban::breed {

using pull::Heading;
inline constexpr std::array headings{pull::leftward, pull::upward, pull::rightward, pull::downward};

/// A template or a level as the evolver keeps it: the text of a rectangle of XSB, with its outer
/// wall and line breaks. A place is an index into the text, so the wall ends every walk.
class Board {
 public:
  static constexpr char wall = '#';
  static constexpr char floor = '-';
  static constexpr char goal = '.';

  /// All floor inside the wall.
  Board(int rows, int columns);
  /// The text must be that of a board.
  explicit Board(std::string text);

  /// Inside the wall.
  [[nodiscard]] int rows() const { return rows_; }
  [[nodiscard]] int columns() const { return columns_; }
  [[nodiscard]] int cell_count() const { return rows_ * columns_; }

  [[nodiscard]] int place(int row, int column) const { return (row + 1) * width() + column + 1; }
  /// Cells are those inside the wall, numbered row by row.
  [[nodiscard]] int place_of(int cell) const { return place(cell / columns_, cell % columns_); }
  [[nodiscard]] int row_of(int place) const { return place / width() - 1; }
  [[nodiscard]] int column_of(int place) const { return place % width() - 1; }
  [[nodiscard]] bool is_inside(int place) const;
  [[nodiscard]] int step(Heading heading) const {
    return std::array{-1, -width(), 1, width()}[heading];
  }

  [[nodiscard]] char operator[](int place) const { return text_[place]; }
  [[nodiscard]] char& operator[](int place) { return text_[place]; }
  [[nodiscard]] const std::string& text() const { return text_; }

  /// Those inside the wall that hold one of the symbols.
  [[nodiscard]] std::vector<int> places_of(std::string_view symbols) const;
  /// Whether they are joined side to side.
  [[nodiscard]] bool goals_are_one_area() const;

 private:
  [[nodiscard]] int width() const { return columns_ + 3; }

  int rows_;
  int columns_;
  std::string text_;
};

/// The same for templates that differ by turning, mirroring, sliding, or floor that is of no use.
[[nodiscard]] std::uint64_t template_fingerprint(const Board& board);

}  // namespace puzzlesmith::sokoban::breed
