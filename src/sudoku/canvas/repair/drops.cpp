// Every conflict must lose a clue, so the fewest drops are a least hitting set of the conflicts.

#include "sudoku/canvas/repair/drops.h"

#include <algorithm>

#include "sudoku/canvas/digits.h"
#include "sudoku/canvas/repair/hitting_sets.h"
#include "sudoku/canvas/shape.h"

namespace puzzlesmith::sudoku::canvas {
namespace {

/// The clues that repeat this one in some house. Some may be listed twice.
std::vector<int> clashes_of(const Layout::Shape& shape, const Digits& clues, int cell) {
  std::vector<int> others;
  if (clues[cell] == 0) return others;
  for (const int house : shape.houses_of_cell[cell]) {
    std::ranges::copy_if(shape.houses[house], std::back_inserter(others),
                         [&](int other) { return other != cell && clues[other] == clues[cell]; });
  }
  return others;
}

/// A typing error tends to clash with several clues, so those with most clashes go first.
void drop_clashes(const Layout::Shape& shape, const std::vector<bool>& kept, Digits& clues) {
  std::vector<int> clashes(clues.size());
  for (int cell = 0; cell < std::ssize(clues); ++cell) {
    if (!kept[cell]) clashes[cell] = static_cast<int>(clashes_of(shape, clues, cell).size());
  }
  for (auto worst = std::ranges::max_element(clashes); *worst > 0;
       worst = std::ranges::max_element(clashes)) {
    const int cell = static_cast<int>(worst - clashes.begin());
    for (const int other : clashes_of(shape, clues, cell)) {
      --clashes[other];
    }
    clues[cell] = 0;
    *worst = 0;
  }
}

/// Puts back each dropped clue that leaves a solution.
void restore(const Puzzle& puzzle, Digits& clues, Effort& effort) {
  for (int cell = 0; cell < std::ssize(clues) && effort.may_go_on(); ++cell) {
    if (clues[cell] == puzzle.clues[cell]) continue;
    clues[cell] = puzzle.clues[cell];
    const auto found = effort.solutions(clues, 1);
    if (!found || found->empty()) clues[cell] = 0;
  }
}

std::vector<int> without_kept(std::vector<int> cells, const std::vector<bool>& kept) {
  std::erase_if(cells, [&](int cell) { return kept[cell]; });
  return cells;
}

}  // namespace

std::optional<Digits> drop_greedily(const Puzzle& puzzle, const std::vector<bool>& kept,
                                    Effort& effort) {
  Digits clues = puzzle.clues;
  drop_clashes(puzzle.layout.shape(), kept, clues);
  while (const auto found = effort.solutions(clues, 1)) {
    if (!found->empty()) return clues;
    const std::optional<std::vector<int>> conflict = effort.conflict(clues);
    const std::vector<int> suspects = without_kept(conflict.value_or(std::vector<int>{}), kept);
    if (suspects.empty()) break;
    clues[suspects.back()] = 0;
  }
  return std::nullopt;
}

Drops drop_fewest(const Puzzle& puzzle, const std::vector<bool>& kept, Digits remainder,
                  Effort& effort) {
  restore(puzzle, remainder, effort);
  const auto most = std::ranges::count(remainder, 0) - std::ranges::count(puzzle.clues, 0);

  HittingSets conflicts(std::vector<int>(puzzle.clues.size(), 1), effort);
  for (int cell = 0; cell < std::ssize(puzzle.clues) && effort.may_go_on(); ++cell) {
    for (const int other : clashes_of(puzzle.layout.shape(), puzzle.clues, cell)) {
      if (other > cell) conflicts.add(without_kept({cell, other}, kept));
    }
  }
  Drops drops;
  const HittingSets::Judge judge = [&](std::span<const int> dropped) {
    Digits clues = without(puzzle.clues, dropped);
    const auto found = effort.solutions(clues, 1);
    if (!found) return false;
    if (!found->empty()) {
      drops.remainders.push_back(std::move(clues));
      return true;
    }
    const std::optional<std::vector<int>> conflict = effort.conflict(clues);
    if (conflict) conflicts.add(without_kept(*conflict, kept));
    return conflict.has_value();
  };
  for (int count = 1; count <= most; ++count) {
    const bool finished = conflicts.search(count + 1, judge);
    drops.fewest = !drops.remainders.empty() || count == most;
    drops.all = drops.fewest && finished;
    if (drops.fewest || !finished) break;
  }
  if (drops.remainders.empty()) drops.remainders.push_back(std::move(remainder));
  return drops;
}

}  // namespace puzzlesmith::sudoku::canvas
