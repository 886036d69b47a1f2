#pragma once

#include <string_view>

#include "variant/puzzle.h"

namespace puzzlesmith::variant {

/// Takes a classic puzzle's field and tags. Throws InputError unless it is one grid up to 16x16.
[[nodiscard]] Puzzle from_classic(std::string_view field, std::string_view tags);

}  // namespace puzzlesmith::variant
