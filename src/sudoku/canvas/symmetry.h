#pragma once

#include <vector>

#include "puzzlesmith/sudoku/canvas.h"

namespace puzzlesmith::sudoku::canvas {

/// A cell and its images.
using Orbit = std::vector<int>;

/// Throws std::invalid_argument if the layout lacks the symmetry.
[[nodiscard]] std::vector<Orbit> orbits_of(const Layout& layout, Symmetry symmetry);

}  // namespace puzzlesmith::sudoku::canvas
