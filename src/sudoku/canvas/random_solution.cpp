#include "sudoku/canvas/random_solution.h"

#include <utility>

#include "search/cover/learning.h"
#include "sudoku/canvas/engines/encoding.h"

namespace puzzlesmith::sudoku::canvas {
namespace {

/// Above this, filling a grid by search takes too long.
constexpr int most_digits_searched = 25;

/// Swaps the digits of two lines of one chute along one cycle, which leaves every house whole.
void swap_cycle(Digits& grid, int size, bool by_rows, int chute_width, Random& random) {
  const int chute = static_cast<int>(random.below(size / chute_width)) * chute_width;
  const int first = chute + static_cast<int>(random.below(chute_width));
  const int second = chute + static_cast<int>(random.below(chute_width));
  const auto at = [&](int line, int place) -> Digit& {
    return grid[by_rows ? line * size + place : place * size + line];
  };
  std::vector<int> place_in_first(size + 1);
  for (int place = 0; place < size; ++place) {
    place_in_first[at(first, place)] = place;
  }
  const int start = static_cast<int>(random.below(size));
  int place = start;
  do {
    std::swap(at(first, place), at(second, place));
    place = place_in_first[at(first, place)];
  } while (place != start);
}

Digits stirred_pattern(Box box, Random& random) {
  const int size = box.height * box.width;
  Digits grid(size * size);
  for (int cell = 0; cell < size * size; ++cell) {
    const int row = cell / size;
    grid[cell] = (row % box.height * box.width + row / box.height + cell % size) % size + 1;
  }
  for (int swaps = 0; swaps < 4 * size * size; ++swaps) {
    const bool by_rows = swaps % 2 == 0;
    swap_cycle(grid, size, by_rows, by_rows ? box.height : box.width, random);
  }
  return grid;
}

}  // namespace

std::optional<Digits> random_solution(const Layout& layout, Random& random, Meter& meter) {
  if (layout.digits() > most_digits_searched && layout.corners().size() == 1 &&
      !layout.has_diagonals()) {
    return stirred_pattern(layout.box(), random);
  }
  std::optional<Digits> found;
  const Visitor keep = [&](const Digits& solution) {
    found = solution;
    return true;
  };
  const Digits empty(layout.cells().size());
  const Query query{.clues = empty, .visit = &keep};
  if (const std::optional<Encoding> encoding = encode(layout, query, meter, &random)) {
    static_cast<void>(encoding->answer(query, meter, [&](const search::CoverGoal& goal) {
      return search::search_by_learning(encoding->problem, goal);
    }));
  }
  return found;
}

}  // namespace puzzlesmith::sudoku::canvas
