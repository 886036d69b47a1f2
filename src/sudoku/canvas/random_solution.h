#pragma once

#include <optional>

#include "core/meter.h"
#include "core/random.h"
#include "puzzlesmith/sudoku/canvas.h"

namespace puzzlesmith::sudoku::canvas {

/// Solutions do not all have the same chance. Nothing if the layout has none, or after a
/// cutoff.
[[nodiscard]] std::optional<Digits> random_solution(const Layout& layout, Random& random,
                                                    Meter& meter);

}  // namespace puzzlesmith::sudoku::canvas
