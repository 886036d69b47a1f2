#pragma once

// The pieces that have names.

#include <string_view>
#include <vector>

#include "findall/packing/setup.h"

namespace puzzlesmith::findall {

/// For a pentomino's letter, another piece such as "T4" or "domino", or a whole set such as
/// "hexominoes", in any letter case. Nothing for other words. A kind's name may be 0.
[[nodiscard]] std::vector<Kind> pieces_named(std::string_view word);

/// The letter by which it is known, however it lies, or 0.
[[nodiscard]] char usual_name(const Cells& shape);

}  // namespace puzzlesmith::findall
