#pragma once

#include <array>
#include <string>
#include <string_view>
#include <vector>

#include "puzzlesmith/sudoku/puzzle.h"

namespace puzzlesmith::sudoku {

struct CellText {
  /// ASCII.
  std::string text;
  /// A terminal's escape sequence, or nothing.
  std::string_view colour;
  /// Shown in brackets. Only a drawn frame has room for them.
  bool singled_out = false;
};

using CellTexts = std::array<CellText, cell_count>;

enum class Frame { ascii, drawn };

/// The lines of a grid, all equally wide, with its columns aligned and its boxes ruled off.
[[nodiscard]] std::vector<std::string> frame(const CellTexts& cells, Frame style);

}  // namespace puzzlesmith::sudoku
