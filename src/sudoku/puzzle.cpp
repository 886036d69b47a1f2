#include "puzzlesmith/sudoku/puzzle.h"

#include <algorithm>
#include <bit>
#include <stdexcept>

namespace puzzlesmith::sudoku {

Puzzle::Puzzle(const Grid& clues) : clues_(clues) {
  Digit largest = 0;
  for (const Digit digit : clues) {
    largest = std::max(largest, digit);
  }
  if (largest > 9) throw std::invalid_argument("a Sudoku clue is above 9");
}

Puzzle::Puzzle(const Marks& marks) {
  for (std::size_t cell = 0; cell < cell_count; ++cell) {
    if (marks[cell] > all_digits) throw std::invalid_argument("a Sudoku pencil mark is above 9");
    if (std::has_single_bit(marks[cell])) {
      clues_[cell] = static_cast<Digit>(std::countr_zero(marks[cell]) + 1);
    } else if (marks[cell] != all_digits && !marks_) {
      marks_ = marks;
    }
  }
}

Marks Puzzle::marks() const {
  if (marks_) return *marks_;
  static constexpr std::array<DigitSet, 10> marks_of_clue{
      all_digits, only(1), only(2), only(3), only(4), only(5), only(6), only(7), only(8), only(9)};
  Marks marks;
  std::ranges::transform(clues_, marks.begin(), [](Digit clue) { return marks_of_clue[clue]; });
  return marks;
}

}  // namespace puzzlesmith::sudoku
