#include "support/plain_solver.h"

#include <algorithm>
#include <array>
#include <bitset>

namespace puzzlesmith::testing {
namespace {

// Exact cover: choose 81 placements that meet each of 324 needs once.
constexpr int placements = 729;
constexpr int needs = 324;
using Placements = std::bitset<placements>;

std::array<int, 4> needs_of(int placement) {
  const int cell = placement / 9;
  const int digit = placement % 9;
  const int box = cell / 27 * 3 + cell % 9 / 3;
  return {cell, 81 + cell / 9 * 9 + digit, 162 + cell % 9 * 9 + digit, 243 + box * 9 + digit};
}

const std::array<std::vector<int>, needs>& ways_to_meet() {
  static const auto table = [] {
    std::array<std::vector<int>, needs> ways;
    for (int placement = 0; placement < placements; ++placement) {
      for (const int need : needs_of(placement)) {
        ways[need].push_back(placement);
      }
    }
    return ways;
  }();
  return table;
}

struct State {
  Placements open;
  std::bitset<needs> met;
  sudoku::Grid grid{};
};

int scarcest_need(const State& state) {
  int scarcest = 0;
  std::ptrdiff_t fewest = 10;
  for (int need = 0; need < needs && fewest > 1; ++need) {
    if (state.met[need]) continue;
    const auto ways =
        std::ranges::count_if(ways_to_meet()[need], [&](int way) { return state.open[way]; });
    if (ways < fewest) {
      fewest = ways;
      scarcest = need;
    }
  }
  return scarcest;
}

void search(const State& state, std::size_t limit, std::vector<sudoku::Grid>& found) {
  if (state.met.all()) {
    found.push_back(state.grid);
    return;
  }
  for (const int placement : ways_to_meet()[scarcest_need(state)]) {
    if (!state.open[placement] || found.size() == limit) continue;
    State next = state;
    next.grid[placement / 9] = placement % 9 + 1;
    for (const int need : needs_of(placement)) {
      next.met[need] = true;
      for (const int rival : ways_to_meet()[need]) {
        next.open[rival] = false;
      }
    }
    search(next, limit, found);
  }
}

}  // namespace

std::vector<sudoku::Grid> plain_solutions(const sudoku::Puzzle& puzzle, std::size_t limit) {
  const sudoku::Marks marks = puzzle.marks();
  State state;
  for (int placement = 0; placement < placements; ++placement) {
    state.open[placement] = (marks[placement / 9] >> placement % 9 & 1) != 0;
  }
  std::vector<sudoku::Grid> found;
  search(state, limit, found);
  std::ranges::sort(found);
  return found;
}

bool is_solution(const sudoku::Grid& grid, const sudoku::Puzzle& puzzle) {
  const sudoku::Marks marks = puzzle.marks();
  std::bitset<needs> met;
  for (int cell = 0; cell < 81; ++cell) {
    if (grid[cell] < 1 || grid[cell] > 9 || (marks[cell] >> (grid[cell] - 1) & 1) == 0)
      return false;
    for (const int need : needs_of(cell * 9 + grid[cell] - 1)) {
      met[need] = true;
    }
  }
  return met.all();
}

}  // namespace puzzlesmith::testing
