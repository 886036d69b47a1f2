#include "variant/puzzle.h"

namespace puzzlesmith::variant {

std::vector<int> default_regions(int size) {
  int height = 1;
  for (int rows = 2; rows * rows <= size; ++rows) {
    if (size % rows == 0) height = rows;
  }
  const int width = size / height;
  std::vector<int> regions;
  regions.reserve(static_cast<std::size_t>(size) * size);
  for (int row = 0; row < size; ++row) {
    for (int column = 0; column < size; ++column) {
      regions.push_back((row / height * height) + (column / width));
    }
  }
  return regions;
}

Puzzle blank_puzzle(int size) {
  const auto cells = static_cast<std::size_t>(size) * size;
  return {.size = size,
          .regions = default_regions(size),
          .givens = Grid(cells),
          .pencil_marks = Candidates(cells, all_digits(size))};
}

std::vector<Cells> region_cells(const Puzzle& puzzle) {
  std::vector<Cells> regions(puzzle.size);
  for (Cell cell = 0; cell < puzzle.cell_count(); ++cell) {
    if (puzzle.regions[cell] != no_region) regions[puzzle.regions[cell]].push_back(cell);
  }
  std::erase_if(regions, [](const Cells& cells) { return cells.empty(); });
  return regions;
}

std::vector<Cells> plain_houses(const Puzzle& puzzle) {
  const int size = puzzle.size;
  std::vector<Cells> houses;
  houses.reserve(std::size_t{3} * size);
  for (int row = 0; row < size; ++row)
    houses.push_back(ray({row, -1}, 0, 1, size));
  for (int column = 0; column < size; ++column)
    houses.push_back(ray({-1, column}, 1, 0, size));
  for (Cells& region : region_cells(puzzle))
    houses.push_back(std::move(region));
  return houses;
}

Cells neighbours(Cell cell, int size) {
  Cells cells;
  if (cell >= size) cells.push_back(cell - size);
  if (cell % size > 0) cells.push_back(cell - 1);
  if (cell % size < size - 1) cells.push_back(cell + 1);
  if (cell / size < size - 1) cells.push_back(cell + size);
  return cells;
}

Cells ray(Place from, int row_step, int column_step, int size) {
  Cells cells;
  cells.reserve(size);
  for (int steps = 1; steps <= size; ++steps) {
    const int row = from.row + (steps * row_step);
    const int column = from.column + (steps * column_step);
    if (row < 0 || row >= size || column < 0 || column >= size) break;
    cells.push_back((row * size) + column);
  }
  return cells;
}

Candidates starting_candidates(const Puzzle& puzzle) {
  Candidates candidates = puzzle.pencil_marks;
  for (Cell cell = 0; cell < puzzle.cell_count(); ++cell) {
    if (puzzle.givens[cell] != 0) candidates[cell] &= only(puzzle.givens[cell]);
  }
  return candidates;
}

std::string cell_name(Cell cell, int size) {
  return "r" + std::to_string((cell / size) + 1) + "c" + std::to_string((cell % size) + 1);
}

}  // namespace puzzlesmith::variant
