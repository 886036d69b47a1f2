#pragma once

// What an editor declares: Schrödinger squares, and rogues that are dismissed.

#include <string>
#include <string_view>
#include <vector>

#include "crossword/grid.h"
#include "puzzlesmith/crossword/check.h"

namespace puzzlesmith::crossword {

/// Some squares, each with a letter or with none to stand for any, in reading order.
using RogueName = std::vector<Rogue::Letter>;

/// Throws std::invalid_argument.
[[nodiscard]] RogueName parse_rogue_name(const Puzzle& puzzle, std::string_view text);
[[nodiscard]] std::string text_of(const Puzzle& puzzle, const RogueName& name);
[[nodiscard]] bool is_named(const Rogue& rogue, const RogueName& name);

/// Those whose entries are as they were when they were dismissed.
[[nodiscard]] std::vector<RogueName> standing_dismissals(const Puzzle& puzzle);

}  // namespace puzzlesmith::crossword
