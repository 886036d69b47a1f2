#pragma once

#include <memory>
#include <vector>

#include "sudoku/canvas/engines/solver.h"
#include "sudoku/logic/board/board.h"

namespace puzzlesmith::sudoku::logic {

/// Where a solve starts: clues, and what pencil marks rule out.
class Position {
 public:
  /// These throw as `rate` does.
  explicit Position(canvas::Puzzle puzzle);
  explicit Position(const Puzzle& puzzle);

  [[nodiscard]] Verdict verdict(Meter& meter) const;
  /// Only for a position that has a solution. It must outlive the board.
  [[nodiscard]] Board board() const;

 private:
  canvas::Puzzle puzzle_;
  std::vector<canvas::Placement> bans_;
  std::shared_ptr<const Geometry> geometry_;
};

}  // namespace puzzlesmith::sudoku::logic
