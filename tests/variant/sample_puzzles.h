#pragma once

// Random puzzles of every rule, and a plain backtracker to judge the solver by.

#include <algorithm>
#include <numeric>
#include <vector>

#include "core/random.h"
#include "variant/rules/rule.h"

namespace puzzlesmith::variant {

/// Every way to fill the houses within the givens and pencil marks. It knows no other rule.
class PlainFiller {
 public:
  explicit PlainFiller(const Puzzle& puzzle)
      : puzzle_(puzzle), allowed_(starting_candidates(puzzle)), grid_(puzzle.cell_count()) {
    fill(0);
  }

  std::vector<Grid> grids;

 private:
  [[nodiscard]] bool fits(Cell cell, int digit) const {
    const int size = puzzle_.size;
    for (Cell other = 0; other < puzzle_.cell_count(); ++other) {
      if (other == cell || (other < cell ? grid_ : puzzle_.givens)[other] != digit) continue;
      const int region = puzzle_.regions[cell];
      if (other / size == cell / size || other % size == cell % size ||
          (region != no_region && region == puzzle_.regions[other])) {
        return false;
      }
    }
    return true;
  }

  void fill(Cell cell) {
    if (cell == puzzle_.cell_count()) return grids.push_back(grid_);
    for (int digit = 1; digit <= puzzle_.size; ++digit) {
      if ((allowed_[cell] & only(digit)) == 0 || !fits(cell, digit)) continue;
      grid_[cell] = digit;
      fill(cell + 1);
    }
  }

  const Puzzle& puzzle_;
  Candidates allowed_;
  Grid grid_;
};

/// Those of the grids that the plain checkers accept.
inline std::vector<Grid> obeying(const Puzzle& puzzle, std::vector<Grid> grids) {
  std::erase_if(grids, [&](const Grid& grid) {
    return std::ranges::any_of(puzzle.constraints, [&](const Constraint& constraint) {
      return !constraint.muted && !entry_of(constraint.rule).holds(constraint, puzzle, grid);
    });
  });
  return grids;
}

inline Candidates digits_of_all(const std::vector<Grid>& grids, int cell_count) {
  Candidates digits(cell_count);
  for (const Grid& grid : grids) {
    for (Cell cell = 0; cell < cell_count; ++cell) {
      digits[cell] |= only(grid[cell]);
    }
  }
  return digits;
}

/// Constraints of any shape, odd ones too: lines cross themselves and close into loops.
class ConstraintSampler {
 public:
  ConstraintSampler(const Puzzle& puzzle, Random& random)
      : puzzle_(puzzle), size_(puzzle.size), random_(random) {}

  /// One with no fault, which the grid obeys unless that is hard to find.
  Constraint obeyed_by(Rule rule, const Grid& grid) {
    const RuleEntry& entry = entry_of(rule);
    Constraint sound{Rule::odd, {0}};
    for (int attempt = 0; attempt < (entry.shape == Shape::global ? 1 : 300); ++attempt) {
      Constraint constraint = shaped(entry);
      const int highest =
          std::min(entry.values.high, entry.values.high > max_size ? 4 * size_ : 10);
      for (int left = between(entry.values.fewest, entry.values.most); left > 0; --left) {
        constraint.values.push_back(between(entry.values.low, highest));
      }
      if (!fault_of(constraint, puzzle_).empty()) continue;
      sound = constraint;
      if (entry.holds(constraint, puzzle_, grid)) break;
    }
    return sound;
  }

 private:
  int between(int low, int high) { return low + static_cast<int>(random_.below(high - low + 1)); }
  Cell any_cell() { return between(0, (size_ * size_) - 1); }

  Cells walk(Cell start, int length) {
    Cells cells{start};
    while (std::ssize(cells) < length) {
      const Place from{cells.back() / size_, cells.back() % size_};
      const Cells ahead = ray(from, between(-1, 1), between(-1, 1), size_);
      if (!ahead.empty() && ahead[0] != cells.back()) cells.push_back(ahead[0]);
    }
    return cells;
  }

  Constraint outside(Rule rule, bool is_diagonal) {
    const int inwards = (2 * between(0, 1)) - 1;
    const int sideways = is_diagonal ? (2 * between(0, 1)) - 1 : 0;
    const int margin = inwards > 0 ? -1 : size_;
    const int along = between(0, size_ - 1) - sideways;
    if (between(0, 1) == 0) {
      return {rule, ray({margin, along}, inwards, sideways, size_), {}, {}, {margin, along}};
    }
    return {rule, ray({along, margin}, sideways, inwards, size_), {}, {}, {along, margin}};
  }

  Constraint shaped(const RuleEntry& entry) {
    const Cell cell = any_cell();
    const int length = between(2, 7);
    switch (entry.shape) {
      case Shape::global:
        return {entry.rule};
      case Shape::cell:
        return {entry.rule, {cell}};
      case Shape::edge:
        return {entry.rule, walk(cell, 2)};
      case Shape::corner:
        return {entry.rule, {cell, cell + 1, cell + size_, cell + size_ + 1}};
      case Shape::area:
        return {entry.rule, cells_of({.lines = {walk(cell, length)}})};
      case Shape::lines: {
        Cells line = walk(cell, length);
        if (between(0, 5) == 0) line.push_back(cell);
        return {entry.rule, {}, {line}};
      }
      case Shape::arrow:
        return {entry.rule, walk(cell, between(1, 2)), {walk(cell, length)}};
      case Shape::twins:
        return {entry.rule, {}, {walk(cell, length / 2), walk(any_cell(), length / 2)}};
      default:
        return outside(entry.rule, entry.shape == Shape::diagonal);
    }
  }

  const Puzzle& puzzle_;
  int size_;
  Random& random_;
};

}  // namespace puzzlesmith::variant
