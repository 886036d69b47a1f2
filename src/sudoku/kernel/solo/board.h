#pragma once

// The solo engine's position: nine vectors, one for each place in a box, so that one instruction
// works on all nine boxes. An element is a cell's set of digits.
//
// Box (band, stack) is element 4 * band + stack. The fourth element of each group repeats the
// first, and the fourth group repeats the first group. Every step keeps that so, and therefore no
// test has to mask spare elements out.

#include <array>
#include <bit>
#include <cstring>

#include "sudoku/kernel/kernel.h"
#include "sudoku/kernel/vectors.h"

namespace puzzlesmith::sudoku::PUZZLESMITH_TARGET::solo {

/// A set of digits for each box.
using Boxes = Shorts16;
using Triads = std::array<Boxes, 3>;

struct alignas(32) Board {
  /// By row, then column, within the box.
  std::array<Triads, 3> cells;
};
static_assert(sizeof(Board) == sizeof(Position));

/// The box in each element.
inline constexpr std::array<int, 16> box_of_element{0, 1, 2, 0, 3, 4, 5, 3, 6, 7, 8, 6, 0, 1, 2, 0};

constexpr int element_of_box(int box) {
  return box / 3 * 4 + box % 3;
}

constexpr int cell_of(int box, int row, int column) {
  return (box / 3 * 3 + row) * 9 + box % 3 * 3 + column;
}

inline Board board_of(const Marks& marks) {
  Board board;
  PUZZLESMITH_UNROLL
  for (int place = 0; place < 9; ++place) {
    Boxes cells{};
    PUZZLESMITH_UNROLL
    for (int element = 0; element < 16; ++element) {
      cells[element] =
          static_cast<std::int16_t>(marks[cell_of(box_of_element[element], place / 3, place % 3)]);
    }
    board.cells[place / 3][place % 3] = cells;
  }
  return board;
}

inline Marks marks_of(const Board& board) {
  Marks marks;
  PUZZLESMITH_UNROLL
  for (int place = 0; place < 9; ++place) {
    PUZZLESMITH_UNROLL
    for (int box = 0; box < 9; ++box) {
      marks[cell_of(box, place / 3, place % 3)] =
          board.cells[place / 3][place % 3][element_of_box(box)];
    }
  }
  return marks;
}

inline void write_solution(const Board& solved, Grid& solution) {
  PUZZLESMITH_UNROLL
  for (int place = 0; place < 9; ++place) {
    PUZZLESMITH_UNROLL
    for (int box = 0; box < 9; ++box) {
      const unsigned digits = solved.cells[place / 3][place % 3][element_of_box(box)];
      solution[cell_of(box, place / 3, place % 3)] = std::countr_zero(digits) + 1;
    }
  }
}

}  // namespace puzzlesmith::sudoku::PUZZLESMITH_TARGET::solo
