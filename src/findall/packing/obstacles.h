#pragma once

#include <string>

#include "findall/packing/setup.h"

namespace puzzlesmith::findall {

/// Why counting cells, or the colours of a chessboard, shows that there is no packing. Often
/// nothing.
[[nodiscard]] std::string obstacle_to(const Setup& setup);

}  // namespace puzzlesmith::findall
