#pragma once

#include <memory>

#include "sudoku/canvas/choices.h"

namespace puzzlesmith::sudoku {

/// As Genre::open_maker.
[[nodiscard]] std::unique_ptr<Maker> make_maker(const canvas::Choices& choices);

}  // namespace puzzlesmith::sudoku
