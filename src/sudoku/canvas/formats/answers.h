#pragma once

// Results as the verbs show them: on an entry's layout, and in its alphabet.

#include "core/genre.h"
#include "puzzlesmith/sudoku/generate.h"
#include "puzzlesmith/sudoku/repair.h"
#include "sudoku/canvas/formats/entry.h"

namespace puzzlesmith::sudoku::canvas {

/// Such as "r1c1=5".
[[nodiscard]] std::vector<std::string> clue_names(const Entry& entry,
                                                  const std::vector<Cell>& cells);

[[nodiscard]] std::string text_of(const Entry& entry, const Digits& digits, Look look,
                                  const std::vector<Cell>& singled_out = {});

[[nodiscard]] Product product_of(const Entry& entry, const Made& made, Look look);
[[nodiscard]] Mended mended_of(const Entry& entry, const Repair& repair, Look look);

}  // namespace puzzlesmith::sudoku::canvas
