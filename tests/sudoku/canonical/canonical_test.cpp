// The minlex form and fingerprints, against trying every rearrangement.

#include <gmock/gmock.h>

#include <algorithm>
#include <map>
#include <numeric>
#include <set>

#include "puzzlesmith/sudoku.h"
#include "sudoku/canonical/fingerprint.h"
#include "support/plain_canvas.h"
#include "support/puzzles.h"

namespace puzzlesmith::testing {
namespace {

using sudoku::Cell;
using sudoku::fingerprint;
using sudoku::Grid;
using sudoku::minlex;
using sudoku::canvas::Box;
using sudoku::canvas::Digits;
using sudoku::canvas::Layout;
using sudoku::canvas::Puzzle;
using Order = std::vector<int>;

/// Every order of the lines that keeps chutes of that width together.
std::vector<Order> orders_of(int size, int width) {
  std::vector<Order> orders;
  Order order(size);
  std::iota(order.begin(), order.end(), 0);
  do {
    bool together = true;
    for (int line = 0; line < size; ++line) {
      together = together && order[line] / width == order[line - line % width] / width;
    }
    if (together) orders.push_back(order);
  } while (std::ranges::next_permutation(order).found);
  return orders;
}

/// The rearrangements of one grid.
struct Moves {
  explicit Moves(Box box)
      : size(box.height * box.width),
        turns(box.height == box.width ? 2 : 1),
        rows(orders_of(size, box.height)),
        columns(orders_of(size, box.width)) {}

  [[nodiscard]] int source(int cell, const Order& by_row, const Order& by_column, int turn) const {
    const int row = by_row[cell / size];
    const int column = by_column[cell % size];
    return turn == 0 ? row * size + column : column * size + row;
  }

  template <class Cells>
  void lower(Cells& best, const Cells& cells, const Order& by_row, const Order& by_column,
             int turn) const {
    std::array<int, 10> labels{};
    int used = 0;
    bool is_lower = false;
    for (int cell = 0; cell < size * size; ++cell) {
      const int digit = cells[source(cell, by_row, by_column, turn)];
      if (digit != 0 && labels[digit] == 0) labels[digit] = ++used;
      if (!is_lower && labels[digit] > best[cell]) return;
      is_lower = is_lower || labels[digit] < best[cell];
      best[cell] = labels[digit];
    }
  }

  template <class Cells>
  [[nodiscard]] Cells least(const Cells& cells) const {
    Cells best = cells;
    for (int turn = 0; turn < turns; ++turn) {
      for (const Order& by_row : rows) {
        for (const Order& by_column : columns) {
          lower(best, cells, by_row, by_column, turn);
        }
      }
    }
    return best;
  }

  template <class Cells>
  [[nodiscard]] Cells disguised(const Cells& cells, Random& random) const {
    const Order& by_row = rows[random.below(rows.size())];
    const Order& by_column = columns[random.below(columns.size())];
    const int turn = static_cast<int>(random.below(turns));
    Order labels(size);
    std::iota(labels.begin(), labels.end(), 1);
    random.shuffle(labels);
    Cells moved = cells;
    for (int cell = 0; cell < size * size; ++cell) {
      const int digit = cells[source(cell, by_row, by_column, turn)];
      moved[cell] = digit == 0 ? 0 : labels[digit - 1];
    }
    return moved;
  }

  int size;
  int turns;
  std::vector<Order> rows;
  std::vector<Order> columns;
};

/// Of every density, with and without contradictions.
Grid any_grid(int round, Random& random) {
  if (round % 4 == 0) return random_grid(random);
  if (round % 4 == 1) return random_clues(random, round / 4 % 82);
  if (round % 4 == 2) return random_clues(random, 81 - round / 4 % 3);
  Grid grid = random_clues(random, static_cast<int>(random.below(30)));
  for (sudoku::Digit& digit : grid) {
    digit = std::min<int>(digit, 2);
  }
  return grid;
}

/// Holds fingerprints and forms to being equal on just the same puzzles.
template <class Form>
struct Pairing {
  [[nodiscard]] bool agrees(const Form& form, std::uint64_t print) {
    return prints.emplace(form, print).first->second == print &&
           forms.emplace(print, form).first->second == form;
  }
  std::map<Form, std::uint64_t> prints;
  std::map<std::uint64_t, Form> forms;
};

TEST(Minlex, IsTheLeastOfEveryRearrangement) {
  const Moves moves({});
  Random random(1);
  for (int round = 0; round < 40; ++round) {
    const Grid grid = any_grid(round, random);
    ASSERT_EQ(minlex(grid), moves.least(grid)) << sudoku::to_string(grid);
  }
}

TEST(Minlex, TakesGridsWithManySymmetries) {
  const Moves moves({});
  Grid ones;
  ones.fill(1);
  Grid pattern;
  Grid latin;
  for (int cell = 0; cell < 81; ++cell) {
    pattern[cell] = (cell / 9 * 3 + cell / 27 + cell) % 9 + 1;
    latin[cell] = (cell / 9 + cell) % 9 + 1;
  }
  for (const Grid& grid : {Grid{}, ones, pattern, latin}) {
    EXPECT_EQ(minlex(grid), moves.least(grid));
  }
  EXPECT_THROW((void)minlex(Grid{10}), std::invalid_argument);
}

TEST(Minlex, AndFingerprintsAreTheSameInAnyDisguise) {
  const Moves moves({});
  const Layout layout = Layout::named("9x9");
  Random random(2);
  for (int round = 0; round < 4000; ++round) {
    const Grid grid = any_grid(round, random);
    const Grid other = moves.disguised(grid, random);
    ASSERT_EQ(minlex(other), minlex(grid)) << sudoku::to_string(grid);
    ASSERT_EQ(fingerprint(other), fingerprint(grid)) << sudoku::to_string(grid);
    ASSERT_EQ(fingerprint(Puzzle{layout, {other.begin(), other.end()}}), fingerprint(grid));
  }
}

TEST(Fingerprint, TellsApartPuzzlesThatShareAPatternOrASolution) {
  Random random(3);
  Pairing<Grid> pairing;
  const Grid pattern = sudoku::parse(unique).clues();
  const Grid solution = random_solution(random);
  for (int round = 0; round < 10'000; ++round) {
    Grid same_pattern = random_solution(random);
    ASSERT_TRUE(pairing.agrees(minlex(same_pattern), fingerprint(same_pattern)));
    Grid same_solution = solution;
    const std::uint64_t percent = round % 2 == 0 ? 6 : random.below(100);
    for (int cell = 0; cell < 81; ++cell) {
      if (pattern[cell] == 0) same_pattern[cell] = 0;
      if (random.below(100) >= percent) same_solution[cell] = 0;
    }
    for (const Grid& grid : {same_pattern, same_solution}) {
      ASSERT_TRUE(pairing.agrees(minlex(grid), fingerprint(grid))) << sudoku::to_string(grid);
    }
  }
}

TEST(Fingerprint, OfSmallGridsIsEqualJustForDisguises) {
  Random random(4);
  for (const char* name : {"4x4", "6x6", "6x6/3x2"}) {
    const Layout layout = Layout::named(name);
    const Moves moves(layout.box());
    Pairing<Digits> pairing;
    for (int round = 0; round < 3000; ++round) {
      const Puzzle puzzle = random_puzzle(layout, 10 + round % 10 * 10, random);
      ASSERT_TRUE(pairing.agrees(moves.least(puzzle.clues), fingerprint(puzzle)))
          << to_string(puzzle);
      ASSERT_EQ(fingerprint(Puzzle{layout, moves.disguised(puzzle.clues, random)}),
                fingerprint(puzzle));
    }
  }
}

TEST(Fingerprint, OfAnyLayoutSurvivesATurnButNotAChange) {
  Random random(5);
  std::set<std::uint64_t> seen;
  for (const char* name : {"samurai", "samurai x", "windmill", "9x9 x", "12x12", "16x16"}) {
    const Layout layout = layout_called(name);
    const Cell last{layout.cells().back().row,
                    std::ranges::max(layout.cells(), {}, &Cell::column).column};
    for (const int percent : {30, 30, 90, 100, 100}) {
      Puzzle puzzle = random_puzzle(layout, percent, random);
      Puzzle turned = puzzle;
      for (std::size_t index = 0; index < puzzle.clues.size(); ++index) {
        const Cell cell = layout.cells()[index];
        const int clue = puzzle.clues[index];
        turned.clues[layout.index_of({last.row - cell.row, last.column - cell.column}).value()] =
            clue == 0 ? 0 : clue % layout.digits() + 1;
      }
      EXPECT_EQ(fingerprint(turned), fingerprint(puzzle)) << name;
      EXPECT_TRUE(seen.insert(fingerprint(puzzle)).second) << name;
      *std::ranges::max_element(puzzle.clues) = 0;
      EXPECT_TRUE(seen.insert(fingerprint(puzzle)).second) << name;
    }
  }
}

TEST(Fingerprint, AllowsASwapOfRowsOnlyIfItKeepsTheHouses) {
  Random random(6);
  const auto changes = [&](const char* name, int row) {
    const Puzzle puzzle = random_puzzle(layout_called(name), 40, random);
    Puzzle swapped = puzzle;
    for (int column = 0; column < 9; ++column) {
      std::swap(swapped.clues[puzzle.layout.index_of({row, column}).value()],
                swapped.clues[puzzle.layout.index_of({row + 1, column}).value()]);
    }
    return fingerprint(swapped) != fingerprint(puzzle);
  };
  EXPECT_FALSE(changes("samurai", 0));
  EXPECT_TRUE(changes("samurai", 6));
  EXPECT_TRUE(changes("samurai x", 0));
}

}  // namespace
}  // namespace puzzlesmith::testing
