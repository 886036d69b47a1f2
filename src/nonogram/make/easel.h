#pragma once

#include <bitset>
#include <cstdint>
#include <optional>
#include <vector>

#include "core/meter.h"
#include "puzzlesmith/nonogram/puzzle.h"

namespace puzzlesmith::nonogram::making {

/// Cells that the clues leave in doubt. They stay so until some cell changes in one of their lines,
/// since no other clue bears on them.
struct Flaw {
  explicit Flaw(std::vector<Cell> doubtful);

  [[nodiscard]] bool shares_line_with(Cell cell) const {
    return rows[cell.row] || columns[cell.column];
  }

  std::vector<Cell> cells;
  std::bitset<longest_side> rows;
  std::bitset<longest_side> columns;
};

/// A picture that is being changed, with its clues. It counts the work of its own questions.
class Easel {
 public:
  /// The meter must outlive it.
  Easel(const Picture& picture, const Palette& palette, bool must_be_line_solvable, Meter& meter);

  [[nodiscard]] const Puzzle& puzzle() const { return puzzle_; }
  [[nodiscard]] const Picture& picture() const { return picture_; }
  [[nodiscard]] int colours() const { return static_cast<int>(puzzle_.palette.size()); }
  [[nodiscard]] bool must_be_line_solvable() const { return must_be_line_solvable_; }

  void paint(Cell cell, Colour colour);
  void paint(const Picture& picture);

  /// Up to so many rectangles whose corners can change places.
  [[nodiscard]] std::vector<Flaw> switches(std::size_t most);
  /// What line logic leaves open, in parts that share no line.
  [[nodiscard]] std::vector<Flaw> stalls();
  /// Some of its flaws: none if it is sound, and nothing if so much search did not tell.
  [[nodiscard]] std::optional<std::vector<Flaw>> flaws(std::uint64_t most_work);
  [[nodiscard]] bool is_sound(std::uint64_t most_work);

  [[nodiscard]] std::uint64_t work() const { return work_; }
  /// Whether there is time left, and the work has not reached this.
  [[nodiscard]] bool may_work_until(std::uint64_t last_work) {
    return work_ < last_work && meter_.poll();
  }

 private:
  Picture picture_;
  Puzzle puzzle_;
  bool must_be_line_solvable_;
  Meter& meter_;
  std::uint64_t work_ = 0;
};

}  // namespace puzzlesmith::nonogram::making
