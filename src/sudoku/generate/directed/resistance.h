#pragma once

#include "sudoku/logic/chains/tracer.h"
#include "sudoku/logic/shortcuts.h"

namespace puzzlesmith::sudoku {

/// A measure of how hard a plain 9x9 puzzle is, far quicker than its rating and finer. In each
/// round every false candidate that singles can refute is removed; the measure adds up those that
/// are left.
class Resistance {
 public:
  /// It must outlive this.
  explicit Resistance(const logic::Geometry& geometry) : tracer_(geometry) {}

  /// At least 1.
  [[nodiscard]] int of(logic::Board board, std::span<const Digit> solution);
  /// About what puzzles of a rating have.
  [[nodiscard]] static int usual_for(int rating);

 private:
  logic::Tracer tracer_;
  logic::Shortcuts shortcuts_;
};

}  // namespace puzzlesmith::sudoku
