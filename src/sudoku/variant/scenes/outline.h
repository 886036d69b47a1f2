#pragma once

#include <vector>

#include "variant/scenes/easel.h"

namespace puzzlesmith::variant::scenes {

/// The loops around some cells and their holes, so far inside the cells' edges. Cells that touch
/// only at a corner are kept apart.
[[nodiscard]] std::vector<Run> outline_of(const Cells& cells, int size, double inset);

/// The first cell, in reading order, of each part that hangs together by edges.
[[nodiscard]] Cells heads_of_parts(Cells cells, int size);

}  // namespace puzzlesmith::variant::scenes
