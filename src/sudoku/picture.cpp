#include "sudoku/picture.h"

#include "core/text/colour.h"
#include "sudoku/formats/frame.h"
#include "sudoku/formats/writer.h"

namespace puzzlesmith::sudoku {
namespace {

std::vector<std::string> draw(const Puzzle& puzzle, const Marks& shown,
                              const std::vector<Cell>& singled_out, Look look) {
  const bool in_colour = look == Look::colour_picture;
  CellTexts texts;
  for (std::size_t cell = 0; cell < cell_count; ++cell) {
    texts[cell].text = shown[cell] == all_digits ? "." : digits_in(shown[cell]);
    if (in_colour) texts[cell].colour = puzzle.clues()[cell] != 0 ? colour::bold : colour::cyan;
  }
  for (const Cell cell : singled_out) {
    texts[cell.index()].singled_out = true;
    if (in_colour) texts[cell.index()].colour = colour::red;
  }
  return frame(texts, Frame::drawn);
}

}  // namespace

std::string side_by_side(const std::vector<std::vector<std::string>>& grids) {
  std::string picture;
  for (std::size_t line = 0; line < grids[0].size(); ++line) {
    for (const auto& grid : grids) {
      picture += grid[line] + (&grid == &grids.back() ? "\n" : "   ");
    }
  }
  return picture;
}

std::string picture_of(const Puzzle& puzzle, const Marks& shown, Look look,
                       const std::vector<Cell>& singled_out) {
  return side_by_side({draw(puzzle, shown, singled_out, look)});
}

std::string picture_of(const Puzzle& puzzle, const Result& result, Look look) {
  if (result.solutions.empty()) return picture_of(puzzle, puzzle.marks(), look, result.conflict);
  std::vector<std::vector<std::string>> grids;
  grids.reserve(result.solutions.size());
  for (const Grid& solution : result.solutions) {
    grids.push_back(draw(puzzle, Puzzle(solution).marks(), result.differing_cells(), look));
  }
  return side_by_side(grids);
}

}  // namespace puzzlesmith::sudoku
