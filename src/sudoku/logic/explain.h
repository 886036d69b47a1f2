#pragma once

#include "puzzlesmith/sudoku/logic.h"
#include "sudoku/canvas/formats/symbols.h"
#include "sudoku/logic/board/position.h"
#include "sudoku/logic/hunt.h"

namespace puzzlesmith::sudoku::logic {

[[nodiscard]] bool is_single(Technique technique);

/// The finding must have been made with names.
[[nodiscard]] Step step_of(const Finding& finding, const Geometry& geometry, const Names& names);

/// Stops after `most_steps`. Digits above 9 are written in the alphabet.
[[nodiscard]] Explanation explain(const Position& position, std::uint64_t most_steps,
                                  canvas::Alphabet alphabet, const Budget& budget);

}  // namespace puzzlesmith::sudoku::logic
