#include "sudoku/canvas/conflict.h"

#include <algorithm>

#include "search/cover/learning/trail.h"
#include "sudoku/canvas/engines/encoding.h"
#include "sudoku/canvas/shape.h"

namespace puzzlesmith::sudoku::canvas {
namespace {

std::vector<int> cells_with_clues(const Digits& clues) {
  std::vector<int> cells;
  for (int cell = 0; cell < std::ssize(clues); ++cell) {
    if (clues[cell] != 0) cells.push_back(cell);
  }
  return cells;
}

/// Drops runs of clues, ever shorter, wherever the rest are still refuted.
void shrink(Digits& clues, Meter& meter, const std::function<bool(const Digits&)>& is_refuted) {
  for (std::size_t run = cells_with_clues(clues).size(); run > 1;) {
    run = (run + 1) / 2;
    const std::vector<int> cells = cells_with_clues(clues);
    for (std::size_t first = 0; first < cells.size() && meter.poll(); first += run) {
      Digits fewer = clues;
      for (const int cell : std::span(cells).subspan(first, std::min(run, cells.size() - first))) {
        fewer[cell] = 0;
      }
      if (is_refuted(fewer)) clues = std::move(fewer);
    }
  }
}

}  // namespace

std::vector<Cell> repeated_clue(const Puzzle& puzzle) {
  const Layout::Shape& shape = puzzle.layout.shape();
  std::vector<int> places;
  for (int house = 0; house < shape.houses.size(); ++house) {
    places.assign(puzzle.layout.digits() + 1, gap);
    for (const int cell : shape.houses[house]) {
      int& place = places[puzzle.clues[cell]];
      if (puzzle.clues[cell] != 0 && place != gap) return {shape.cells[place], shape.cells[cell]};
      place = cell;
    }
  }
  return {};
}

std::vector<Cell> find_conflict(const Puzzle& puzzle, Meter& meter) {
  std::vector<Cell> conflict = repeated_clue(puzzle);
  if (!conflict.empty()) return conflict;

  Digits clues = puzzle.clues;
  // A giant with half its clues gone is very hard to solve, so singles go first as far as they can.
  const auto is_refuted_by_singles = [&](const Digits& fewer) {
    const std::optional<Encoding> encoding = encode(puzzle.layout, {.clues = fewer}, meter);
    if (!encoding) return false;
    search::learning::Trail trail(encoding->problem);
    return trail.is_hopeless() || !trail.propagate().empty();
  };
  if (!has_nine_by_nine_grids(puzzle.layout) && is_refuted_by_singles(clues)) {
    shrink(clues, meter, is_refuted_by_singles);
  }
  const std::unique_ptr<Solver> solver = make_solver(Engine::tuned, puzzle.layout, meter);
  shrink(clues, meter, [&](const Digits& fewer) {
    const Tally tally = solver->search({.clues = fewer});
    return tally.solutions == 0 && !tally.cut_short;
  });
  for (const int cell : cells_with_clues(clues)) {
    conflict.push_back(puzzle.layout.cells()[cell]);
  }
  return conflict;
}

}  // namespace puzzlesmith::sudoku::canvas
