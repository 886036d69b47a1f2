#include "support/plain_canvas.h"

#include <algorithm>
#include <set>

namespace puzzlesmith::testing {
namespace {

using namespace sudoku::canvas;
using sudoku::Cell;
using House = std::vector<std::size_t>;

std::vector<House> houses_of(const Layout& layout) {
  const int size = layout.digits();
  const Box box = layout.box();
  std::vector<House> houses;
  for (const Cell corner : layout.corners()) {
    const auto add = [&](auto place_of) {
      House& house = houses.emplace_back();
      for (int step = 0; step < size; ++step) {
        const Cell place = place_of(step);
        house.push_back(
            layout.index_of({corner.row + place.row, corner.column + place.column}).value());
      }
    };
    for (int line = 0; line < size; ++line) {
      add([&](int step) { return Cell{line, step}; });
      add([&](int step) { return Cell{step, line}; });
      add([&](int step) {
        return Cell{line % box.width * box.height + step % box.height,
                    line / box.width * box.width + step / box.height};
      });
    }
    if (!layout.has_diagonals()) continue;
    add([&](int step) { return Cell{step, step}; });
    add([&](int step) { return Cell{step, size - 1 - step}; });
  }
  return houses;
}

bool has_repeat(const Digits& digits, const std::vector<House>& houses) {
  return std::ranges::any_of(houses, [&](const House& house) {
    std::set<int> seen;
    return std::ranges::any_of(house, [&](std::size_t cell) {
      return digits[cell] != 0 && !seen.insert(digits[cell]).second;
    });
  });
}

using Choices = std::vector<std::pair<std::size_t, int>>;

/// The fewest ways to fill some cell, or to place some digit in some house.
Choices fewest_choices(const Digits& digits, const std::vector<House>& houses, int size) {
  std::vector<unsigned> present(houses.size());
  std::vector<unsigned> barred(digits.size());
  for (std::size_t house = 0; house < houses.size(); ++house) {
    for (const std::size_t cell : houses[house]) {
      present[house] |= 1U << digits[cell];
    }
    for (const std::size_t cell : houses[house]) {
      barred[cell] |= digits[cell] == 0 ? present[house] : ~0U;
    }
  }
  Choices fewest(size + 1);
  Choices choices;
  const auto consider = [&](std::size_t cell, int digit) {
    if ((barred[cell] >> digit & 1) == 0) choices.emplace_back(cell, digit);
  };
  const auto settle = [&] {
    if (choices.size() < fewest.size()) fewest = choices;
    choices.clear();
  };
  for (std::size_t cell = 0; cell < digits.size() && fewest.size() > 1; ++cell) {
    if (digits[cell] != 0) continue;
    for (int digit = 1; digit <= size; ++digit) {
      consider(cell, digit);
    }
    settle();
  }
  for (std::size_t need = 0; need < houses.size() * size && fewest.size() > 1; ++need) {
    const int digit = static_cast<int>(need % size) + 1;
    if ((present[need / size] >> digit & 1) != 0) continue;
    std::ranges::for_each(houses[need / size], [&](std::size_t cell) { consider(cell, digit); });
    settle();
  }
  return fewest;
}

void search(Digits& digits, const std::vector<House>& houses, int size, std::size_t limit,
            std::vector<Digits>& found) {
  if (std::ranges::count(digits, 0) == 0) {
    found.push_back(digits);
    return;
  }
  for (const auto& [cell, digit] : fewest_choices(digits, houses, size)) {
    digits[cell] = digit;
    if (found.size() < limit) search(digits, houses, size, limit, found);
    digits[cell] = 0;
  }
}

}  // namespace

std::vector<Digits> plain_solutions(const Puzzle& puzzle, std::size_t limit) {
  const std::vector<House> houses = houses_of(puzzle.layout);
  std::vector<Digits> found;
  Digits digits = puzzle.clues;
  if (!has_repeat(digits, houses)) search(digits, houses, puzzle.layout.digits(), limit, found);
  std::ranges::sort(found);
  return found;
}

bool is_solution(const Digits& digits, const Puzzle& puzzle) {
  const auto fits = [&](int digit, int clue) {
    return digit >= 1 && digit <= puzzle.layout.digits() && (clue == 0 || clue == digit);
  };
  return std::ranges::equal(digits, puzzle.clues, fits) &&
         !has_repeat(digits, houses_of(puzzle.layout));
}

Puzzle random_puzzle(const Layout& layout, int percent, Random& random) {
  Digits clues =
      generate(layout, {.seed = random.below(unlimited), .least_clues = layout.cells().size()})
          .clues;
  std::ranges::replace_if(
      clues, [&](int) { return static_cast<int>(random.below(100)) >= percent; }, 0);
  return {layout, clues};
}

Layout layout_called(const std::string& name) {
  return Layout::named(name.substr(0, name.find(' ')), name.ends_with(" x"));
}

}  // namespace puzzlesmith::testing
