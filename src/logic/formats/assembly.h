#pragma once

#include "logic/formats/lines.h"

namespace puzzlesmith::logic {

/// From all the lines of one puzzle, of which there is at least one. Throws InputError.
[[nodiscard]] Puzzle assemble(std::vector<Line> lines);
/// With no clues, and with categories of any number and size.
[[nodiscard]] Puzzle assemble_theme(std::vector<Line> lines);

}  // namespace puzzlesmith::logic
