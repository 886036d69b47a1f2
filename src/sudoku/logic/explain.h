#pragma once

#include "puzzlesmith/sudoku/logic.h"
#include "sudoku/canvas/formats/symbols.h"
#include "sudoku/logic/board/position.h"

namespace puzzlesmith::sudoku::logic {

/// Stops after `most_steps`. Digits above 9 are written in the alphabet.
[[nodiscard]] Explanation explain(const Position& position, std::uint64_t most_steps,
                                  canvas::Alphabet alphabet, const Budget& budget);

}  // namespace puzzlesmith::sudoku::logic
