#pragma once

#include "core/illustration.h"
#include "puzzlesmith/budget.h"
#include "puzzlesmith/nonogram/puzzle.h"

namespace puzzlesmith::nonogram::scenes {

/// Throws InputError for a step that the solve does not have.
[[nodiscard]] Illustration illustrate(const Puzzle& puzzle, const PictureRequest& request,
                                      const Budget& budget);
[[nodiscard]] Feature feature_of(const Puzzle& puzzle, const Budget& budget);

}  // namespace puzzlesmith::nonogram::scenes
