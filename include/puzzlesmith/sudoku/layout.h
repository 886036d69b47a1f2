#pragma once

#include <cstddef>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "puzzlesmith/sudoku/puzzle.h"

namespace puzzlesmith::sudoku::canvas {

/// A grid with such boxes has height * width rows, columns and digits.
struct Box {
  int height = 3;
  int width = 3;

  friend bool operator==(const Box&, const Box&) = default;
};

/// Grids of one size, placed on a canvas, where they may overlap. It is cheap to copy.
class Layout {
 public:
  /// `corners` are the grids' top left cells. With `diagonals`, both long diagonals of each grid
  /// are houses. Throws std::invalid_argument unless there are 1 to 64 different grids, of 4 to 225
  /// digits, on a canvas of at most 255 by 255 whose first row and column are used.
  explicit Layout(std::vector<Cell> corners, Box box = {}, bool diagonals = false);

  /// Takes a name such as "samurai", a size such as "16x16", or corners such as "0,0+6,6". The last
  /// two may end in a box, as in "6x6/3x2". Throws std::invalid_argument.
  [[nodiscard]] static Layout named(std::string_view name, bool diagonals = false);
  /// One that `named` takes.
  [[nodiscard]] std::string name() const;

  [[nodiscard]] const std::vector<Cell>& corners() const;
  [[nodiscard]] Box box() const;
  [[nodiscard]] int digits() const { return box().height * box().width; }
  [[nodiscard]] bool has_diagonals() const;

  /// The cells that lie in some grid, row by row. Clues and solutions are in this order.
  [[nodiscard]] std::span<const Cell> cells() const;
  /// Nothing for a gap, or a place off the canvas.
  [[nodiscard]] std::optional<std::size_t> index_of(Cell cell) const;

  friend bool operator==(const Layout& a, const Layout& b) {
    return a.corners() == b.corners() && a.box() == b.box() &&
           a.has_diagonals() == b.has_diagonals();
  }

  /// For the library's own use.
  struct Shape;
  [[nodiscard]] const Shape& shape() const { return *shape_; }

 private:
  std::shared_ptr<const Shape> shape_;
};

}  // namespace puzzlesmith::sudoku::canvas
