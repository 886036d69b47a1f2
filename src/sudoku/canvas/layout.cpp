#include <algorithm>
#include <set>
#include <stdexcept>

#include "sudoku/canvas/shape.h"

namespace puzzlesmith::sudoku::canvas {
namespace {

using Shape = Layout::Shape;

constexpr std::size_t most_grids = 64;
constexpr int most_digits = 225;
constexpr int longest_side = 255;
/// Grids that overlap almost wholly would otherwise make a cell's houses too many to be useful.
constexpr int most_cells_in_grids = 4 * most_digits * most_digits;

void require(bool condition, const char* complaint) {
  if (!condition) throw std::invalid_argument(complaint);
}

void measure(Shape& shape) {
  const auto [height, width] = shape.box;
  require(height > 1 && width > 1 && height <= most_digits / width,
          "a box must be at least 2 by 2, and have at most 225 cells");
  const int size = height * width;
  require(!shape.corners.empty() && shape.corners.size() <= most_grids &&
              std::ssize(shape.corners) * size * size <= most_cells_in_grids,
          "a layout must have 1 to 64 grids, with at most 202,500 cells between them");
  require(std::ranges::min(shape.corners, {}, &Cell::row).row == 0 &&
              std::ranges::min(shape.corners, {}, &Cell::column).column == 0,
          "the least row and the least column of the grids' corners must be 0");
  for (const Cell corner : shape.corners) {
    require(std::max(corner.row, corner.column) <= longest_side - size,
            "the canvas must be at most 255 by 255");
    require(std::ranges::count(shape.corners, corner) == 1, "two grids have the same corner");
    shape.height = std::max(shape.height, corner.row + size);
    shape.width = std::max(shape.width, corner.column + size);
  }
}

void place_grids(Shape& shape, int size) {
  const auto place = [&](Cell corner, int index) -> int& {
    return shape.cell_at[(corner.row + index / size) * shape.width + corner.column + index % size];
  };
  shape.cell_at.assign(shape.height * shape.width, gap);
  for (const Cell corner : shape.corners) {
    for (int index = 0; index < size * size; ++index) {
      place(corner, index) = 0;
    }
  }
  for (int at = 0; at < std::ssize(shape.cell_at); ++at) {
    if (shape.cell_at[at] == gap) continue;
    shape.cell_at[at] = static_cast<int>(shape.cells.size());
    shape.cells.push_back({at / shape.width, at % shape.width});
  }
  std::vector<int> cells(size * size);
  for (const Cell corner : shape.corners) {
    for (int index = 0; index < size * size; ++index) {
      cells[index] = place(corner, index);
    }
    shape.grids.add(cells);
  }
  shape.grids_of_cell = shape.grids.transposed(static_cast<int>(shape.cells.size()));
}

void find_houses(Shape& shape, int size) {
  std::set<std::vector<int>> seen;
  const auto [height, width] = shape.box;
  for (int grid = 0; grid < shape.grids.size(); ++grid) {
    std::vector<std::vector<int>> houses(3 * size + 2);
    for (int index = 0; index < size * size; ++index) {
      const int row = index / size;
      const int column = index % size;
      const int cell = shape.grids[grid][index];
      houses[row].push_back(cell);
      houses[size + column].push_back(cell);
      houses[2 * size + row / height * height + column / width].push_back(cell);
      if (shape.diagonals && row == column) houses[3 * size].push_back(cell);
      if (shape.diagonals && row + column == size - 1) houses[3 * size + 1].push_back(cell);
    }
    for (const std::vector<int>& house : houses) {
      if (!house.empty() && seen.insert(house).second) shape.houses.add(house);
    }
  }
  shape.houses_of_cell = shape.houses.transposed(static_cast<int>(shape.cells.size()));
}

Joints::Link link_between(Cell corner, std::size_t other, Cell other_corner) {
  Joints::Link link{.other = other};
  for (std::size_t index = 0; index < cell_count; ++index) {
    const Cell there{corner.row + Cell::at(index).row - other_corner.row,
                     corner.column + Cell::at(index).column - other_corner.column};
    if (std::min(there.row, there.column) < 0 || std::max(there.row, there.column) > 8) continue;
    link.cells.push_back(
        {static_cast<std::uint8_t>(index), static_cast<std::uint8_t>(there.index())});
  }
  return link;
}

void find_joints(Shape& shape) {
  shape.joints.diagonals = shape.diagonals;
  for (const Cell corner : shape.corners) {
    std::vector<Joints::Link>& links = shape.joints.links.emplace_back();
    for (std::size_t other = 0; other < shape.corners.size(); ++other) {
      Joints::Link link = link_between(corner, other, shape.corners[other]);
      if (shape.corners[other] != corner && !link.cells.empty()) links.push_back(std::move(link));
    }
  }
}

}  // namespace

Layout::Layout(std::vector<Cell> corners, Box box, bool diagonals) {
  Shape shape{.corners = std::move(corners), .box = box, .diagonals = diagonals};
  measure(shape);
  place_grids(shape, box.height * box.width);
  find_houses(shape, box.height * box.width);
  if (box == Box{}) find_joints(shape);
  shape_ = std::make_shared<const Shape>(std::move(shape));
}

const std::vector<Cell>& Layout::corners() const {
  return shape_->corners;
}

Box Layout::box() const {
  return shape_->box;
}

bool Layout::has_diagonals() const {
  return shape_->diagonals;
}

std::span<const Cell> Layout::cells() const {
  return shape_->cells;
}

std::optional<std::size_t> Layout::index_of(Cell cell) const {
  const bool on_canvas =
      cell.row >= 0 && cell.row < shape_->height && cell.column >= 0 && cell.column < shape_->width;
  const int index = on_canvas ? shape_->cell_at[cell.row * shape_->width + cell.column] : gap;
  return index == gap ? std::nullopt : std::optional<std::size_t>(index);
}

const Layout& plain_layout() {
  static const Layout layout({Cell{}});
  return layout;
}

bool has_nine_by_nine_grids(const Layout& layout) {
  return layout.box() == Box{};
}

bool is_one_nine_by_nine(const Layout& layout) {
  return has_nine_by_nine_grids(layout) && layout.corners().size() == 1;
}

bool is_plain(const Layout& layout) {
  return is_one_nine_by_nine(layout) && !layout.has_diagonals();
}

bool counts_multiply(const Layout& layout) {
  return has_nine_by_nine_grids(layout) &&
         std::ranges::all_of(layout.shape().joints.links, [](const auto& links) {
           return std::ranges::all_of(links,
                                      [](const auto& link) { return link.cells.size() <= 9; });
         });
}

std::optional<Grid> plain_grid(const Puzzle& puzzle) {
  if (!is_plain(puzzle.layout)) return std::nullopt;
  require(puzzle.clues.size() == cell_count, "the clues do not fit the layout");
  Grid grid;
  std::ranges::copy(puzzle.clues, grid.begin());
  return grid;
}

Layout with_diagonals(const Layout& layout, bool diagonals) {
  return layout.has_diagonals() == diagonals ? layout
                                             : Layout(layout.corners(), layout.box(), diagonals);
}

}  // namespace puzzlesmith::sudoku::canvas
