#include "sudoku/canvas/formats/answers.h"

#include <algorithm>

#include "puzzlesmith/sudoku/text.h"
#include "sudoku/canvas/digits.h"
#include "sudoku/canvas/formats/writer.h"
#include "sudoku/canvas/shape.h"
#include "sudoku/picture.h"

namespace puzzlesmith::sudoku::canvas {

std::vector<std::string> clue_names(const Entry& entry, const std::vector<Cell>& cells) {
  std::vector<std::string> names;
  for (const Cell cell : cells) {
    const Digit clue = entry.puzzle.clues[entry.puzzle.layout.index_of(cell).value_or(0)];
    names.push_back(to_string(cell) + "=" + symbol_of(clue, entry.alphabet));
  }
  return names;
}

std::string text_of(const Entry& entry, const Digits& digits, Look look,
                    const std::vector<Cell>& singled_out) {
  if (look == Look::field) return field_of(entry.puzzle.layout, digits, entry.alphabet);
  if (is_one_nine_by_nine(entry.puzzle.layout)) {
    return picture_of(sudoku::Puzzle(grid_of(entry.puzzle.clues)),
                      sudoku::Puzzle(grid_of(digits)).marks(), look, singled_out);
  }
  return side_by_side({draw(entry.puzzle, symbols_of(digits, entry.alphabet), singled_out, look)});
}

Product product_of(const Entry& entry, const Made& made, Look look) {
  Product product{.verdict = made.verdict, .cutoff = made.cutoff};
  if (made.clues.empty()) return product;
  product.text = text_of({{entry.puzzle.layout, made.clues}, entry.alphabet}, made.clues, look);
  product.clues = count_clues(made.clues);
  return product;
}

Mended mended_of(const Entry& entry, const Repair& repair, Look look) {
  Mended mended{.product = {.verdict = repair.verdict, .cutoff = repair.cutoff}};
  if (repair.verdict != Verdict::unique) return mended;
  const Entry sound{{entry.puzzle.layout, repair.clues}, entry.alphabet};
  std::vector<Cell> changed = repair.added;
  changed.insert(changed.end(), repair.dropped.begin(), repair.dropped.end());
  mended.product.text = text_of(sound, repair.clues, look, changed);
  mended.product.clues = count_clues(repair.clues);
  mended.added = clue_names(sound, repair.added);
  mended.dropped = clue_names(entry, repair.dropped);
  mended.symmetry = to_string(repair.symmetry);
  mended.fewest_dropped = repair.fewest_dropped;
  mended.smallest = repair.smallest;
  return mended;
}

}  // namespace puzzlesmith::sudoku::canvas
