#pragma once

// Deduction on overlapping grids. Each is settled by the solo engine's rules, and then hands what
// it has learned about shared cells to its neighbours.

#include <bitset>

#include "sudoku/kernel/solo/rules.h"

namespace puzzlesmith::sudoku::PUZZLESMITH_TARGET::joined {

/// Levels of the search. The last stands for all deeper ones too.
using Levels = std::bitset<128>;

struct Part {
  solo::Board board;
  /// The guesses that have had any effect on this grid.
  Levels causes;
  bool solved;
};

/// A board's sets of digits, by cell.
class CellView {
 public:
  explicit CellView(solo::Board& board) : bytes_(reinterpret_cast<std::uint8_t*>(&board)) {}

  [[nodiscard]] DigitSet get(int cell) const { return load<DigitSet>(bytes_ + offsets[cell]); }
  /// The board must be mended afterwards.
  void set(int cell, DigitSet digits) { store(bytes_ + offsets[cell], digits); }

 private:
  static constexpr auto offsets = [] {
    std::array<std::uint16_t, cell_count> table{};
    for (int box = 0; box < 9; ++box) {
      for (int place = 0; place < 9; ++place) {
        table[solo::cell_of(box, place / 3, place % 3)] =
            place * sizeof(solo::Boxes) + solo::element_of_box(box) * sizeof(DigitSet);
      }
    }
    return table;
  }();

  std::uint8_t* bytes_;
};

/// Makes the spare elements repeat the first ones again.
PUZZLESMITH_INLINE void mend(solo::Board& board) {
  PUZZLESMITH_UNROLL
  for (int place = 0; place < 9; ++place) {
    solo::Boxes& boxes = board.cells[place / 3][place % 3];
    boxes = __builtin_shufflevector(boxes, boxes, 0, 1, 2, 0, 4, 5, 6, 4, 8, 9, 10, 8, 0, 1, 2, 0);
  }
}

PUZZLESMITH_INLINE int count_candidates(const solo::Board& board) {
  int candidates = 0;
  PUZZLESMITH_UNROLL
  for (int place = 0; place < 9; ++place) {
    const auto bands = as<Words4>(board.cells[place / 3][place % 3]);
    candidates += std::popcount(bands[0] << 16) + std::popcount(bands[1] << 16) +
                  std::popcount(bands[2] << 16);
  }
  return candidates;
}

/// Naked and hidden singles on a diagonal. A digit with no place empties the cells. Says whether
/// anything changed.
inline bool narrow_diagonal(CellView cells, int first, int step) {
  unsigned once = 0;
  unsigned twice = 0;
  unsigned placed = 0;
  unsigned clashes = 0;
  for (int index = 0; index < 9; ++index) {
    const unsigned digits = cells.get(first + index * step);
    const unsigned single = (digits & (digits - 1)) == 0 ? digits : 0;
    twice |= once & digits;
    once |= digits;
    clashes |= placed & single;
    placed |= single;
  }
  bool changed = false;
  for (int index = 0; index < 9; ++index) {
    const unsigned before = cells.get(first + index * step);
    unsigned after = (before & (before - 1)) == 0 ? before : before & ~placed;
    if ((after & ~twice) != 0) after &= ~twice;
    if (once != all_digits || clashes != 0) after = 0;
    cells.set(first + index * step, after);
    changed = changed || after != before;
  }
  return changed;
}

inline Status settle_with_diagonals(solo::Board& board) {
  while (true) {
    const Status status = solo::settle(board);
    if (status == Status::dead) return status;
    const bool falling = narrow_diagonal(CellView(board), 0, 10);
    const bool rising = narrow_diagonal(CellView(board), 8, 8);
    if (!falling && !rising) return status;
    mend(board);
  }
}

/// Says whether the other grid lost a digit.
PUZZLESMITH_INLINE bool hand_on(solo::Board& from, const Joints::Link& link, solo::Board& to) {
  const CellView source(from);
  CellView target(to);
  unsigned lost = 0;
  for (const auto [here, there] : link.cells) {
    lost |= target.get(there) & ~source.get(here);
  }
  if (lost == 0) return false;
  for (const auto [here, there] : link.cells) {
    target.set(there, target.get(there) & source.get(here));
  }
  mend(to);
  return true;
}

inline constexpr int no_grid = -1;

/// Settles the grids in the set `changed`, and those that they affect. Returns one that has died.
inline int settle(const Joints& joints, Part* parts, std::uint64_t changed) {
  while (changed != 0) {
    const int grid = std::countr_zero(changed);
    changed &= changed - 1;
    Part& part = parts[grid];
    const Status status =
        joints.diagonals ? settle_with_diagonals(part.board) : solo::settle(part.board);
    if (status == Status::dead) return grid;
    part.solved = status == Status::solved;
    for (const Joints::Link& link : joints.links[grid]) {
      if (!hand_on(part.board, link, parts[link.other].board)) continue;
      parts[link.other].causes |= part.causes;
      changed |= std::uint64_t{1} << link.other;
    }
  }
  return no_grid;
}

}  // namespace puzzlesmith::sudoku::PUZZLESMITH_TARGET::joined
