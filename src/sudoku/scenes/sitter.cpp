#include "sudoku/scenes/sitter.h"

#include <bitset>
#include <utility>

#include "puzzlesmith/input_error.h"
#include "puzzlesmith/sudoku/solve.h"
#include "sudoku/canvas/shape.h"

namespace puzzlesmith::sudoku::scenes {

Sitter::Sitter(canvas::Entry entry, bool wants_marks)
    : entry_(std::move(entry)), wants_marks_(wants_marks) {}

Sitter::Sitter(const Puzzle& puzzle, bool wants_marks)
    : entry_{{canvas::plain_layout(), {puzzle.clues().begin(), puzzle.clues().end()}}},
      plain_(puzzle),
      wants_marks_(wants_marks) {}

std::vector<canvas::Digits> Sitter::marks_beside(const canvas::Digits& digits) const {
  const canvas::Layout::Shape& shape = layout().shape();
  const Marks own = plain_ ? plain_->marks() : Marks{};
  // An empty 64x64 has fewer. Each takes some 300 bytes to draw.
  constexpr std::size_t most_marks = 300'000;
  std::size_t total = 0;
  std::vector<canvas::Digits> marks(digits.size());
  for (int cell = 0; cell < std::ssize(digits); ++cell) {
    if (digits[cell] != 0) continue;
    std::bitset<256> seen;
    for (const int house : shape.houses_of_cell[cell]) {
      for (const int peer : shape.houses[house]) {
        seen.set(digits[peer]);
      }
    }
    for (int digit = 1; digit <= layout().digits(); ++digit) {
      if (!seen[digit] && (!plain_ || (own[cell] & only(digit)) != 0)) marks[cell].push_back(digit);
    }
    total += marks[cell].size();
    if (total > most_marks) throw InputError(0, "a picture has at most 300,000 pencil marks");
  }
  return marks;
}

canvas::Result Sitter::check(const Budget& budget) const {
  if (!plain_) return canvas::check(entry_.puzzle, budget);
  const Result result = sudoku::check(*plain_, budget);
  canvas::Result general{.verdict = result.verdict,
                         .differing_cells = result.differing_cells(),
                         .conflict = result.conflict,
                         .cutoff = result.cutoff};
  for (const Grid& solution : result.solutions) {
    general.solutions.emplace_back(solution.begin(), solution.end());
  }
  return general;
}

logic::Position Sitter::position() const {
  return plain_ ? logic::Position(*plain_) : logic::Position(entry_.puzzle);
}

}  // namespace puzzlesmith::sudoku::scenes
