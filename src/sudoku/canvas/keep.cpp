#include "sudoku/canvas/keep.h"

#include <algorithm>
#include <stdexcept>

#include "core/text/characters.h"
#include "core/text/number.h"
#include "puzzlesmith/sudoku/text.h"

namespace puzzlesmith::sudoku::canvas {
namespace {

constexpr std::string_view keep_separators = " ,;\t\r\n";

/// Takes a letter and its number, such as "r4", and gives the place from 0.
int take_place(std::string_view& text, char letter) {
  text = trim(text, keep_separators);
  if (text.starts_with(letter)) {
    const std::size_t end = std::min(text.find_first_not_of("0123456789", 1), text.size());
    const std::optional<int> number = read_number<int>(text.substr(1, end - 1));
    text.remove_prefix(end);
    if (number == 0) throw std::invalid_argument("rows and columns count from 1");
    if (number) return *number - 1;
  }
  throw std::invalid_argument("expected cells by row and column, such as r1c1,r4c7");
}

}  // namespace

std::vector<Cell> cells_named(std::string_view text) {
  const std::string lower = lower_case(text);
  std::string_view rest = lower;
  std::vector<Cell> cells;
  do {
    const int row = take_place(rest, 'r');
    cells.push_back({row, take_place(rest, 'c')});
  } while (!rest.empty());
  return cells;
}

std::vector<bool> kept_clues(const Puzzle& puzzle, const std::vector<Cell>& keep) {
  std::vector<bool> kept(puzzle.clues.size());
  for (const Cell cell : keep) {
    const std::optional<std::size_t> index = puzzle.layout.index_of(cell);
    if (!index || puzzle.clues[*index] == 0) {
      throw std::invalid_argument(
          "cannot keep " + to_string(cell) + ", which " +
          (index ? "has no clue" : "is not a cell of the " + puzzle.layout.name() + " layout"));
    }
    kept[*index] = true;
  }
  return kept;
}

}  // namespace puzzlesmith::sudoku::canvas
