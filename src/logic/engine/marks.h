#pragma once

#include <span>
#include <vector>

#include "logic/engine/grid.h"

namespace puzzlesmith::logic {

/// Two items, which go together if it is a tick.
struct Mark {
  Id item = 0;
  Id partner = 0;
  bool is_tick = false;

  friend bool operator==(const Mark&, const Mark&) = default;
};

/// Makes the marks. A tick crosses out the rest of its row and column.
void enter(std::span<const Mark> marks, Grid& grid);

/// A cross for each square that is ruled out, and a tick for each that is alone in its row.
[[nodiscard]] std::vector<Mark> marks_of(const Grid& grid);
/// The rest.
[[nodiscard]] std::vector<Mark> open_squares(const Grid& grid);

}  // namespace puzzlesmith::logic
