#pragma once

// Variant Sudoku's pictures, as the verbs see them.

#include "core/illustration.h"
#include "puzzlesmith/budget.h"
#include "variant/puzzle.h"

namespace puzzlesmith::variant::scenes {

/// These two are as in Records. The marks that are wanted are those that the givens leave.
[[nodiscard]] Illustration illustrate(const Puzzle& puzzle, const PictureRequest& request,
                                      bool wants_marks, const Budget& budget);
[[nodiscard]] Feature feature_of(const Puzzle& puzzle, bool wants_marks, const Budget& budget);

}  // namespace puzzlesmith::variant::scenes
