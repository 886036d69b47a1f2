#include "sudoku/canvas/symmetry.h"

#include <stdexcept>

#include "sudoku/canvas/shape.h"

namespace puzzlesmith::sudoku::canvas {
namespace {

/// Enough of them to reach the rest.
std::vector<Cell> images_of(Cell cell, const Layout::Shape& shape, Symmetry symmetry) {
  const Cell mirrored{cell.row, shape.width - 1 - cell.column};
  const Cell transposed{cell.column, cell.row};
  switch (symmetry) {
    case Symmetry::half_turn:
      return {{shape.height - 1 - cell.row, mirrored.column}};
    case Symmetry::quarter_turn:
      return {{cell.column, shape.height - 1 - cell.row}};
    case Symmetry::mirror:
      return {mirrored};
    case Symmetry::diagonal:
      return {transposed};
    case Symmetry::full:
      return {mirrored, transposed};
    case Symmetry::none:
      break;
  }
  return {};
}

}  // namespace

std::vector<Orbit> orbits_of(const Layout& layout, Symmetry symmetry) {
  std::vector<Orbit> orbits;
  std::vector<bool> taken(layout.cells().size());
  for (int first = 0; first < std::ssize(taken); ++first) {
    if (taken[first]) continue;
    taken[first] = true;
    Orbit& orbit = orbits.emplace_back(1, first);
    for (std::size_t done = 0; done < orbit.size(); ++done) {
      for (const Cell image : images_of(layout.cells()[orbit[done]], layout.shape(), symmetry)) {
        const std::optional<std::size_t> cell = layout.index_of(image);
        if (!cell)
          throw std::invalid_argument("the layout " + layout.name() + " lacks that symmetry");
        if (!taken[*cell]) orbit.push_back(static_cast<int>(*cell));
        taken[*cell] = true;
      }
    }
  }
  return orbits;
}

}  // namespace puzzlesmith::sudoku::canvas
