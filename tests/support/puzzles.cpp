#include "support/puzzles.h"

#include <algorithm>
#include <numeric>

#include "support/plain_solver.h"

namespace puzzlesmith::testing {
namespace {

std::vector<int> shuffled(Random& random, int size) {
  std::vector<int> order(size);
  std::iota(order.begin(), order.end(), 0);
  random.shuffle(order);
  return order;
}

int between(Random& random, int least, int most) {
  return least + static_cast<int>(random.below(most - least + 1));
}

}  // namespace

sudoku::Grid random_solution(Random& random) {
  // The boxes on the diagonal can be filled freely.
  sudoku::Grid grid{};
  for (int box = 0; box < 3; ++box) {
    const std::vector<int> digits = shuffled(random, 9);
    for (int place = 0; place < 9; ++place) {
      grid[box * 30 + place / 3 * 9 + place % 3] = digits[place] + 1;
    }
  }
  return plain_solutions(sudoku::Puzzle(grid), 1).at(0);
}

sudoku::Grid random_clues(Random& random, int clues) {
  sudoku::Grid grid = random_solution(random);
  const std::vector<int> cells = shuffled(random, 81);
  std::for_each(cells.begin() + clues, cells.end(), [&](int cell) { grid[cell] = 0; });
  return grid;
}

sudoku::Grid random_grid(Random& random) {
  const auto spoil = [&](sudoku::Grid grid, int cells) {
    for (int done = 0; done < cells; ++done) {
      grid[random.below(81)] = between(random, 1, 9);
    }
    return grid;
  };
  switch (random.below(8)) {
    case 0:
      return random_clues(random, between(random, 0, 12));
    case 1:
      return spoil(random_clues(random, between(random, 78, 81)), between(random, 0, 1));
    case 2:
    case 3:
      return spoil(random_clues(random, between(random, 24, 34)), 1);
    case 4:
      return spoil({}, between(random, 30, 200));
    default:
      return random_clues(random, between(random, 24, 45));
  }
}

sudoku::Marks random_marks(Random& random) {
  const sudoku::Grid solution = random_solution(random);
  const int percent_kept = between(random, 15, 42);
  sudoku::Marks marks{};
  for (int cell = 0; cell < 81; ++cell) {
    for (int digit = 1; digit <= 9; ++digit) {
      const bool kept =
          digit == solution[cell] ? random.below(200) > 0 : between(random, 1, 100) <= percent_kept;
      if (kept) marks[cell] |= sudoku::only(digit);
    }
  }
  return marks;
}

std::vector<Isa> supported_isas() {
  std::vector<Isa> isas{Isa::scalar, Isa::avx2, Isa::avx512};
  std::erase_if(isas, [](Isa isa) { return !is_supported(isa); });
  return isas;
}

}  // namespace puzzlesmith::testing
