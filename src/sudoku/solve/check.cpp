// A verdict with its evidence.

#include <array>
#include <utility>

#include "puzzlesmith/sudoku/solve.h"
#include "sudoku/solve/engines.h"

namespace puzzlesmith::sudoku {
namespace {

bool share_a_house(Cell a, Cell b) {
  return a.row == b.row || a.column == b.column ||
         (a.row / 3 == b.row / 3 && a.column / 3 == b.column / 3);
}

/// The plainest conflict there is, so it is shown in preference to any other.
std::vector<Cell> repeated_clue(const Grid& clues) {
  for (std::size_t first = 0; first < cell_count; ++first) {
    for (std::size_t second = first + 1; clues[first] != 0 && second < cell_count; ++second) {
      if (clues[first] == clues[second] && share_a_house(Cell::at(first), Cell::at(second))) {
        return {Cell::at(first), Cell::at(second)};
      }
    }
  }
  return {};
}

/// Drops each clue in turn, for good if the rest still have no solution.
std::vector<Cell> needed_clues(Marks marks, Meter& meter) {
  std::vector<Cell> needed;
  for (std::size_t cell = 0; cell < cell_count; ++cell) {
    if (marks[cell] == all_digits) continue;
    const DigitSet clue = std::exchange(marks[cell], all_digits);
    const Tally tally = meter.poll() ? search_few(marks, 1, {}, meter) : Tally{.cut_short = true};
    if (tally.solutions == 0 && !tally.cut_short) continue;
    marks[cell] = clue;
    needed.push_back(Cell::at(cell));
  }
  return needed;
}

}  // namespace

std::vector<Cell> Result::differing_cells() const {
  std::vector<Cell> cells;
  for (std::size_t cell = 0; solutions.size() > 1 && cell < cell_count; ++cell) {
    if (solutions[0][cell] != solutions[1][cell]) cells.push_back(Cell::at(cell));
  }
  return cells;
}

Result check(const Puzzle& puzzle, const Budget& budget) {
  Meter meter(budget);
  std::array<Grid, 2> found;
  const Count count = count_within(puzzle, found.size(), found, meter);
  Result result{.verdict = count.verdict(),
                .solutions = {found.begin(), found.begin() + count.solutions}};
  if (result.verdict == Verdict::none) {
    result.conflict = repeated_clue(puzzle.clues());
    if (result.conflict.empty()) result.conflict = needed_clues(puzzle.marks(), meter);
  }
  result.cutoff = meter.cutoff();
  return result;
}

}  // namespace puzzlesmith::sudoku
