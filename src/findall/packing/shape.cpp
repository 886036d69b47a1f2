#include "findall/packing/shape.h"

#include <algorithm>
#include <set>

namespace puzzlesmith::findall {

Cell transformed(Cell cell, int transform) {
  if (transform >= 4) cell.column = -cell.column;
  for (int turn = 0; turn < transform % 4; ++turn) {
    cell = {cell.column, -cell.row};
  }
  return cell;
}

Cell beside(Cell cell, int turn) {
  const Cell step = transformed({0, 1}, turn);
  return {cell.row + step.row, cell.column + step.column};
}

Cell first_corner(const Cells& cells) {
  return {std::ranges::min(cells, {}, &Cell::row).row,
          std::ranges::min(cells, {}, &Cell::column).column};
}

Cell last_corner(const Cells& cells) {
  return {std::ranges::max(cells, {}, &Cell::row).row,
          std::ranges::max(cells, {}, &Cell::column).column};
}

Cells shape_of(Cells cells, int transform) {
  if (cells.empty()) return cells;
  for (Cell& cell : cells) {
    cell = transformed(cell, transform);
  }
  const Cell corner = first_corner(cells);
  for (Cell& cell : cells) {
    cell = {cell.row - corner.row, cell.column - corner.column};
  }
  std::ranges::sort(cells);
  return cells;
}

std::vector<Cells> orientations(const Cells& piece, Moves moves) {
  const int allowed = moves == Moves::turn_and_flip ? transforms : moves == Moves::turn ? 4 : 1;
  std::set<Cells> shapes;
  for (int transform = 0; transform < allowed; ++transform) {
    shapes.insert(shape_of(piece, transform));
  }
  return {shapes.begin(), shapes.end()};
}

}  // namespace puzzlesmith::findall
