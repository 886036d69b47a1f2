#include "variant/verbs/classic.h"

#include "puzzlesmith/sudoku/canvas.h"
#include "puzzlesmith/sudoku/text.h"

namespace puzzlesmith::variant {
namespace {

Puzzle from_pencil_marks(std::string_view field) {
  const sudoku::Puzzle classic = sudoku::parse(field);
  const sudoku::Marks marks = classic.marks();
  Puzzle puzzle = blank_puzzle(9);
  for (Cell cell = 0; cell < puzzle.cell_count(); ++cell) {
    if (marks[cell] == 0) throw InputError(0, cell_name(cell, 9) + " has no pencil mark left");
    puzzle.givens[cell] = classic.clues()[cell];
    if (puzzle.givens[cell] == 0) puzzle.pencil_marks[cell] = marks[cell];
  }
  return puzzle;
}

}  // namespace

Puzzle from_classic(std::string_view field, std::string_view tags) {
  constexpr std::size_t marks_length = 729;
  if (field.size() == marks_length && tags.empty()) return from_pencil_marks(field);
  const auto [layout, clues] = sudoku::canvas::parse(std::string(field).append(" ").append(tags));
  const int size = layout.digits();
  if (layout.corners().size() > 1 || size > max_size) {
    throw InputError(0, "a variant is one grid from 4x4 to 16x16, and this is " + layout.name());
  }
  Puzzle puzzle = blank_puzzle(size);
  const auto [height, width] = layout.box();
  for (Cell cell = 0; cell < puzzle.cell_count(); ++cell) {
    puzzle.givens[cell] = clues[cell];
    puzzle.regions[cell] = (cell / size / height * height) + (cell % size / width);
  }
  if (layout.has_diagonals()) puzzle.constraints = {{Rule::diagonal_down}, {Rule::diagonal_up}};
  return puzzle;
}

}  // namespace puzzlesmith::variant
