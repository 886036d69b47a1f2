// Whatever holds in all the solutions of one grid, taken alone, holds in the whole puzzle.

#include "sudoku/canvas/engines/solver.h"
#include "sudoku/canvas/shape.h"
#include "sudoku/logic/patterns/patterns.h"

namespace puzzlesmith::sudoku::logic {
namespace {

/// More than a person would list.
constexpr std::uint64_t most_solutions = 100;

struct Tallied {
  int grid;
  std::uint64_t solutions;
  /// For each of its cells, the digits that it holds in some solution.
  std::vector<Mask> seen;
};

Tallied tally_of(const Board& board, int grid, canvas::Solver& solver) {
  const Geometry& geometry = board.geometry();
  const std::span<const int> cells = geometry.layout().shape().grids[grid];
  canvas::Digits clues(cells.size());
  std::vector<canvas::Placement> bans;
  for (int index = 0; index < std::ssize(cells); ++index) {
    clues[index] = board.placed(cells[index]);
    const Mask gone = geometry.all_digits() & ~board.digits(cells[index]);
    for (const int digit : Each{clues[index] == 0 ? gone : 0}) {
      bans.push_back({index, digit + 1});
    }
  }
  std::vector<Mask> seen(cells.size());
  const canvas::Visitor note = [&](const canvas::Digits& solution) {
    for (std::size_t index = 0; index < seen.size(); ++index) {
      seen[index] |= bit(solution[index] - 1);
    }
    return true;
  };
  const Tally tally = solver.search({clues, bans, most_solutions + 1, &note});
  return {grid, tally.cut_short ? unlimited : tally.solutions, std::move(seen)};
}

}  // namespace

bool find_tallies(Hunt& hunt, Meter& meter) {
  const canvas::Layout& layout = hunt.geometry.layout();
  if (hunt.geometry.grids() == 1) return false;
  const canvas::Layout single({Cell{}}, layout.box(), layout.has_diagonals());
  const auto solver = canvas::make_solver(canvas::Engine::tuned, single, meter);
  std::vector<Tallied> tallies;
  for (int grid = 0; grid < hunt.geometry.grids(); ++grid) {
    Tallied tallied = tally_of(hunt.board, grid, *solver);
    // To say that a grid has one solution would explain nothing.
    if (tallied.solutions > 1 && tallied.solutions <= most_solutions) {
      tallies.push_back(std::move(tallied));
    }
  }
  std::ranges::stable_sort(tallies, {}, &Tallied::solutions);
  return std::ranges::any_of(tallies, [&](const Tallied& tallied) {
    hunt.begin(Technique::tally);
    const std::span<const int> cells = layout.shape().grids[tallied.grid];
    for (std::size_t index = 0; index < cells.size(); ++index) {
      hunt.remove(cells[index], ~tallied.seen[index]);
      hunt.show(cells[index], tallied.seen[index]);
    }
    return hunt.offer([&](const Names& names) {
      return words(names.grid(tallied.grid), " alone has just ", std::to_string(tallied.solutions),
                   " solutions, and the puzzle's is one of them");
    });
  });
}

}  // namespace puzzlesmith::sudoku::logic
