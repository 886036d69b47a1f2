#pragma once

#include <optional>
#include <vector>

#include "sudoku/canvas/formats/entry.h"
#include "sudoku/logic/board/position.h"

namespace puzzlesmith::sudoku::scenes {

/// The puzzle that a picture is of: any layout's clues, or a 9x9 with pencil marks of its own.
class Sitter {
 public:
  Sitter(canvas::Entry entry, bool wants_marks);
  Sitter(const Puzzle& puzzle, bool wants_marks);

  [[nodiscard]] const canvas::Entry& entry() const { return entry_; }
  [[nodiscard]] const canvas::Layout& layout() const { return entry_.puzzle.layout; }
  [[nodiscard]] bool has_own_marks() const { return plain_ && plain_->has_pencil_marks(); }
  [[nodiscard]] bool shows_marks() const { return wants_marks_ || has_own_marks(); }

  /// What each cell may hold, given its own marks and the digits in its houses. Throws InputError
  /// if they are too many to draw.
  [[nodiscard]] std::vector<canvas::Digits> marks_beside(const canvas::Digits& digits) const;
  [[nodiscard]] canvas::Result check(const Budget& budget) const;
  /// Throws std::invalid_argument for a layout that is too large to solve by logic.
  [[nodiscard]] logic::Position position() const;

 private:
  canvas::Entry entry_;
  std::optional<Puzzle> plain_;
  bool wants_marks_;
};

}  // namespace puzzlesmith::sudoku::scenes
