#pragma once

// Ratings and explanations, as the verbs see them.

#include "core/reasoning.h"
#include "puzzlesmith/sudoku/logic.h"
#include "sudoku/canvas/formats/symbols.h"
#include "sudoku/logic/board/position.h"

namespace puzzlesmith::sudoku {

[[nodiscard]] Deduction deduction_of(const Step& step, canvas::Alphabet alphabet);

[[nodiscard]] Hardness hardness_of(const logic::Position& position, const Budget& budget);

[[nodiscard]] Walkthrough walkthrough_of(const logic::Position& position, std::uint64_t most_steps,
                                         canvas::Alphabet alphabet, const Budget& budget);

}  // namespace puzzlesmith::sudoku
