#pragma once

#include <compare>
#include <vector>

namespace puzzlesmith::findall {

struct Cell {
  int row = 0;
  int column = 0;

  friend auto operator<=>(const Cell&, const Cell&) = default;
};

/// In reading order.
using Cells = std::vector<Cell>;

/// What may be done to a piece besides sliding it.
enum class Moves { turn_and_flip, turn, none };

/// The first four are turns, and 0 changes nothing.
inline constexpr int transforms = 8;

[[nodiscard]] Cell transformed(Cell cell, int transform);
/// Its neighbour to the right, or after so many quarter turns.
[[nodiscard]] Cell beside(Cell cell, int turn);
/// The top left and bottom right of the rectangle around some cells.
[[nodiscard]] Cell first_corner(const Cells& cells);
[[nodiscard]] Cell last_corner(const Cells& cells);

/// Transformed, then slid to the top left and put in order.
[[nodiscard]] Cells shape_of(Cells cells, int transform = 0);
/// The different shapes that a piece can take, in order.
[[nodiscard]] std::vector<Cells> orientations(const Cells& piece, Moves moves);

}  // namespace puzzlesmith::findall
