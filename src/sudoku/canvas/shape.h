#pragma once

// The one model behind every layout: cells, and houses that each hold every digit once.

#include <array>
#include <string>
#include <string_view>
#include <vector>

#include "puzzlesmith/sudoku/canvas.h"
#include "search/cover/problem.h"
#include "sudoku/kernel/kernel.h"

namespace puzzlesmith::sudoku::canvas {

inline constexpr int gap = -1;

struct Layout::Shape {
  std::vector<Cell> corners;
  Box box;
  bool diagonals = false;

  int height = 0;
  int width = 0;
  std::vector<Cell> cells{};
  /// For each place on the canvas, row by row: its cell, or `gap`.
  std::vector<int> cell_at{};
  /// Each grid's cells, row by row.
  search::Lists grids{};
  search::Lists grids_of_cell{};
  /// A house that two grids share is listed once.
  search::Lists houses{};
  search::Lists houses_of_cell{};
  /// Only for 9x9 grids.
  Joints joints{};
};

/// One 9x9 grid, without diagonals.
[[nodiscard]] const Layout& plain_layout();
/// Those that have a name, Samurai first.
[[nodiscard]] const std::vector<Layout>& named_layouts();
[[nodiscard]] bool is_samurai(const Layout& layout);
[[nodiscard]] bool has_nine_by_nine_grids(const Layout& layout);
/// With or without diagonals.
[[nodiscard]] bool is_one_nine_by_nine(const Layout& layout);
/// Whether it is `plain_layout`.
[[nodiscard]] bool is_plain(const Layout& layout);
/// Whether they are 9x9 and meet in no more than a box each, and so have much to themselves.
[[nodiscard]] bool counts_multiply(const Layout& layout);
[[nodiscard]] Layout with_diagonals(const Layout& layout, bool diagonals);

/// Nothing unless it is one 9x9 grid with the usual rules.
[[nodiscard]] std::optional<Grid> plain_grid(const Puzzle& puzzle);

/// The squarest box with so many cells, no taller than it is wide. For a prime, its height is 1.
[[nodiscard]] Box usual_box(int digits);

/// TL, TR, M, BL and BR for a Samurai, and else numbers from 1.
[[nodiscard]] std::string name_of_grid(const Layout& layout, std::size_t grid);

}  // namespace puzzlesmith::sudoku::canvas
