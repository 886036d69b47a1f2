#pragma once

// A puzzle, with what is written and tinted on it.

#include <map>
#include <utility>

#include "core/illustration.h"
#include "variant/puzzle.h"

namespace puzzlesmith::variant::scenes {

/// Why a cell or a pencil mark stands out.
enum class Role { pattern, placed, removed };

struct Diagram {
  enum Setting {
    /// With as much margin as its marks need.
    plain,
    /// With its rules below it.
    stated,
    /// With its rows and columns numbered.
    numbered,
    /// With a whole cell of margin all round.
    board,
    /// With no small writing and no margin.
    brief,
  };

  Puzzle puzzle;
  Setting setting = plain;
  /// These two are empty, or have something for each cell. A filled cell shows no marks.
  Grid filled{};
  Candidates pencilled{};
  std::map<Cell, Role> tints{};
  /// By cell and digit.
  std::map<std::pair<Cell, int>, Role> spots{};
};

[[nodiscard]] Drawing drawing_of(Diagram diagram);

}  // namespace puzzlesmith::variant::scenes
