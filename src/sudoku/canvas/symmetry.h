#pragma once

#include <vector>

#include "puzzlesmith/sudoku/canvas.h"

namespace puzzlesmith::sudoku::canvas {

/// A cell and its images.
using Orbit = std::vector<int>;

/// Throws std::invalid_argument if the layout lacks the symmetry.
[[nodiscard]] std::vector<Orbit> orbits_of(const Layout& layout, Symmetry symmetry);

/// The greatest that both the layout and the clues' places have.
[[nodiscard]] Symmetry symmetry_of(const Puzzle& puzzle);

[[nodiscard]] bool has_symmetry(const Puzzle& puzzle, Symmetry symmetry);

/// Takes a name or an alias, in either case. Throws std::invalid_argument.
[[nodiscard]] Symmetry symmetry_named(std::string_view name);

}  // namespace puzzlesmith::sudoku::canvas
