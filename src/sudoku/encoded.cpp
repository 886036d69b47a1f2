#include "sudoku/encoded.h"

#include <stdexcept>

#include "puzzlesmith/sudoku/formula.h"
#include "puzzlesmith/sudoku/text.h"
#include "search/cover/clauses.h"
#include "sudoku/canvas/digits.h"
#include "sudoku/canvas/engines/encoding.h"
#include "sudoku/canvas/formats/answers.h"
#include "sudoku/canvas/shape.h"

namespace puzzlesmith::sudoku {
namespace {

using canvas::Layout;
using canvas::Placement;

Board board_of(const canvas::Entry& entry, const std::vector<Placement>& placements) {
  const Layout& layout = entry.puzzle.layout;
  Board board{.block_rows = layout.box().height, .block_columns = layout.box().width};
  for (int digit = 1; digit <= layout.digits(); ++digit) {
    board.symbols.push_back(canvas::symbol_of(digit, entry.alphabet));
  }
  for (const Cell cell : layout.cells()) {
    const Digit clue = entry.puzzle.clues[board.cells.size()];
    board.cells.push_back(
        {to_string(cell), cell.row, cell.column, clue == 0 ? "" : board.symbols[clue - 1]});
  }
  int variable = 0;
  for (const auto [cell, digit] : placements) {
    board.cells[cell].candidates.push_back({++variable, digit - 1});
  }
  return board;
}

Encoded encoded_without(const canvas::Entry& entry, std::span<const Placement> bans,
                        const Budget& budget) {
  const canvas::Digits& clues = entry.puzzle.clues;
  Meter meter(budget);
  std::optional<canvas::Encoding> encoding =
      canvas::encode(entry.puzzle.layout, {.clues = clues, .bans = bans}, meter);
  std::optional<Formula> formula;
  if (encoding) formula = search::pairwise_formula(encoding->problem, budget);
  if (!encoding || !formula) return {.cutoff = Cutoff::memory};

  const auto placements = std::make_shared<std::vector<Placement>>(std::move(encoding->placements));
  const auto solution = [entry, placements](const std::vector<bool>& values, Look look) {
    canvas::Digits digits = entry.puzzle.clues;
    for (std::size_t variable = 0; variable < values.size(); ++variable) {
      const auto [cell, digit] = (*placements)[variable];
      if (values[variable]) digits[cell] = digit;
    }
    return canvas::text_of(entry, digits, look);
  };
  return {.formula = std::make_shared<Formula>(std::move(*formula)),
          .clues = canvas::count_clues(clues),
          .solution = solution,
          .board = [entry, placements] { return board_of(entry, *placements); }};
}

Formula formula_in(const Encoded& encoded) {
  if (!encoded.formula) throw std::length_error("the formula would be too large");
  return *encoded.formula;
}

}  // namespace

Encoded encoded_of(const Puzzle& puzzle, const Budget& budget) {
  std::vector<Placement> bans;
  const Marks marks = puzzle.marks();
  for (int cell = 0; cell < std::ssize(marks); ++cell) {
    for (int digit = 1; digit <= 9; ++digit) {
      if ((marks[cell] & only(digit)) == 0) bans.push_back({cell, digit});
    }
  }
  const Grid& clues = puzzle.clues();
  return encoded_without({{canvas::plain_layout(), {clues.begin(), clues.end()}}}, bans, budget);
}

Encoded encoded_of(const canvas::Entry& entry, const Budget& budget) {
  return encoded_without(entry, {}, budget);
}

Formula formula_of(const Puzzle& puzzle) {
  return formula_in(encoded_of(puzzle, {}));
}

Formula formula_of(const canvas::Puzzle& puzzle) {
  canvas::require_fitting_clues(puzzle);
  return formula_in(encoded_of(canvas::Entry{puzzle}, {}));
}

}  // namespace puzzlesmith::sudoku
