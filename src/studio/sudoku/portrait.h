#pragma once

#include "studio/sets/portrayal.h"

namespace puzzlesmith::studio {

[[nodiscard]] Portrayal sudoku_portrayal(const SetParameters& parameters);

/// SVG of a stage's puzzle. Cells that differ from its parent's are ringed. Throws InputError.
[[nodiscard]] std::string sudoku_picture(const std::string& genome, bool is_thumbnail,
                                         const std::string& parent = "");

}  // namespace puzzlesmith::studio
