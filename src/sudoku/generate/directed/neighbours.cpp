#include "sudoku/generate/directed/neighbours.h"

#include <algorithm>

#include "sudoku/canvas/digits.h"
#include "sudoku/logic/rate.h"

namespace puzzlesmith::sudoku {
namespace {

using canvas::Digits;
using canvas::Orbit;

void add_fillings(Digits& clues, std::span<const int> cells, const logic::Board& board,
                  std::vector<Digits>& trials) {
  if (cells.empty()) {
    trials.push_back(clues);
    return;
  }
  const int cell = cells[0];
  const logic::Mask digits =
      board.placed(cell) != 0 ? logic::bit(board.placed(cell) - 1) : board.digits(cell);
  for (const int digit : logic::Each{digits}) {
    clues[cell] = digit + 1;
    add_fillings(clues, cells.subspan(1), board, trials);
  }
  clues[cell] = 0;
}

/// Gives digits to empty cells, in a random order, until one solution is left. Only questions of
/// yes or no are put to the solver, since which solution it finds first depends on the engine.
bool pin_down(Digits& clues, const std::vector<int>& cells, const Order& order,
              canvas::Solver& solver, Random& random) {
  const auto geometry = logic::geometry_of(order.layout);
  std::vector<int> digits;
  for (const int cell : cells) {
    if (clues[cell] != 0) continue;
    logic::Board board(*geometry, clues);
    logic::place_singles(board);
    clues[cell] = board.placed(cell);
    digits.clear();
    for (const int digit : logic::Each{board.digits(cell)}) {
      digits.push_back(digit + 1);
    }
    random.shuffle(digits);
    for (const int digit : digits) {
      clues[cell] = digit;
      if (solver.search({.clues = clues}).solutions > 0) break;
    }
  }
  return solver.search({.clues = clues, .limit = 2}).solutions == 1;
}

}  // namespace

std::vector<Orbit> movable_clues(const Sheet& sheet, const Order& order) {
  std::vector<Orbit> orbits;
  for (const Orbit& orbit : order.thinning.orbits) {
    if (sheet.clues[orbit[0]] != 0) orbits.push_back(orbit);
  }
  for (const int cell : order.pattern) {
    orbits.push_back({cell});
  }
  return orbits;
}

void add_swaps(const Sheet& sheet, const Orbit& moved, const Order& order,
               std::vector<Digits>& trials) {
  // Larger sets have too many fillings.
  constexpr std::size_t largest = 2;
  if (moved.size() > largest) return;
  Digits clues = canvas::without(sheet.clues, moved);
  const auto geometry = logic::geometry_of(order.layout);
  logic::Board board(*geometry, clues);
  logic::place_singles(board);
  const auto is_open = [&](int cell) { return board.placed(cell) == 0; };
  if (std::ranges::binary_search(order.pattern, moved[0])) {
    if (is_open(moved[0])) add_fillings(clues, moved, board, trials);
    return;
  }
  for (const Orbit& orbit : order.thinning.orbits) {
    if (orbit.size() <= largest && std::ranges::any_of(orbit, is_open)) {
      add_fillings(clues, orbit, board, trials);
    }
  }
}

std::optional<Sheet> leap(const Sheet& sheet, const Order& order, canvas::Solver& solver,
                          Random& random, Meter& meter) {
  std::vector<Orbit> moved = movable_clues(sheet, order);
  random.shuffle(moved);
  moved.resize(std::min<std::size_t>(moved.size(), 1 + random.below(3)));
  Digits clues = sheet.clues;
  std::vector<int> owed;
  for (const Orbit& orbit : moved) {
    clues = canvas::without(std::move(clues), orbit);
    if (std::ranges::binary_search(order.pattern, orbit[0])) owed.push_back(orbit[0]);
  }
  std::vector<Orbit> spare = order.thinning.orbits;
  random.shuffle(spare);
  const auto geometry = logic::geometry_of(order.layout);
  bool is_unique = pin_down(clues, owed, order, solver, random);
  for (auto next = spare.begin(); !is_unique && next != spare.end() && meter.poll();) {
    logic::Board board(*geometry, clues);
    logic::place_singles(board);
    next = std::find_if(next, spare.end(), [&](const Orbit& orbit) {
      return std::ranges::any_of(orbit, [&](int cell) { return board.placed(cell) == 0; });
    });
    if (next != spare.end()) is_unique = pin_down(clues, *next++, order, solver, random);
  }
  std::optional<Digits> solution = is_unique ? solver.any_solution(clues) : std::nullopt;
  if (!solution || meter.cutoff() != Cutoff::none) return std::nullopt;
  return Sheet{std::move(*solution), std::move(clues), Random(random.below(unlimited))};
}

}  // namespace puzzlesmith::sudoku
