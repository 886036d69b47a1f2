#include "puzzlesmith/sudoku/text.h"

#include "sudoku/formats/reader.h"
#include "sudoku/formats/writer.h"

namespace puzzlesmith::sudoku {
namespace {

/// Throws InputError at the first fault, or at a puzzle past the `most`.
std::vector<Puzzle> parse_up_to(std::string_view text, std::uint64_t most) {
  constexpr std::size_t batch_size = 16;
  LineReader lines(source_of(text));
  Reader reader(lines);
  std::vector<Puzzle> puzzles;
  for (PuzzleList list = reader.next(batch_size); list.size() > 0; list = reader.next(batch_size)) {
    for (std::size_t record = 0; record < list.size(); ++record) {
      const std::uint64_t line = list.origins.lines[record];
      if (const std::string* cause = list.origins.fault(record)) throw InputError(line, *cause);
      if (puzzles.size() == most) throw InputError(line, "a second puzzle, where one was expected");
      puzzles.push_back(list.at(record));
    }
  }
  if (puzzles.empty()) throw InputError(0, "no puzzle found");
  return puzzles;
}

}  // namespace

Puzzle parse(std::string_view text) {
  return parse_up_to(text, 1).front();
}

std::vector<Puzzle> parse_all(std::string_view text) {
  return parse_up_to(text, unlimited);
}

std::string to_string(const Puzzle& puzzle) {
  if (!puzzle.has_pencil_marks()) return to_string(puzzle.clues());
  std::string text;
  write_sukaku(puzzle.marks(), text);
  return text;
}

std::string to_string(const Grid& grid) {
  std::string text;
  write_cells(grid, text);
  return text;
}

std::string to_string(Cell cell) {
  return "r" + std::to_string(cell.row + 1) + "c" + std::to_string(cell.column + 1);
}

}  // namespace puzzlesmith::sudoku
