#include "variant/verbs/classic.h"

#include "puzzlesmith/sudoku/canvas.h"
#include "puzzlesmith/sudoku/text.h"
#include "sudoku/formats/writer.h"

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

Puzzle from_clues(std::string_view field, std::string_view tags) {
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

}  // namespace

Puzzle from_classic(const Records& records, std::size_t record) {
  std::string field;
  records.write_puzzle(record, Look::field, field);
  const std::string tags = records.tags(record);
  return sudoku::is_marks_field(field, tags) ? from_pencil_marks(field) : from_clues(field, tags);
}

}  // namespace puzzlesmith::variant
