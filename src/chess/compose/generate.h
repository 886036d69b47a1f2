#pragma once

#include "puzzlesmith/chess/compose.h"

namespace puzzlesmith::chess {

/// Throws what `generate` would, before any work is begun.
void require_possible(const Design& design);

}  // namespace puzzlesmith::chess
