#pragma once

#include <functional>
#include <vector>

#include "sudoku/canvas/engines/solver.h"
#include "sudoku/canvas/symmetry.h"

namespace puzzlesmith::sudoku::canvas {

/// Drops each orbit in turn, unless another solution would then appear or what is left is not
/// allowed. The clues must have just the one solution, and still do after a cutoff.
void drop_needless(Solver& solver, Digits& clues, const Digits& solution,
                   const std::vector<Orbit>& order, std::size_t least_clues, Meter& meter,
                   const std::function<bool(const Digits&)>& is_allowed = {});

/// What a job has made, unless the meter cut it short.
[[nodiscard]] Made made_of(Digits clues, const Meter& meter);

}  // namespace puzzlesmith::sudoku::canvas
