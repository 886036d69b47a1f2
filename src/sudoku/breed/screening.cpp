#include "sudoku/breed/screening.h"

#include <algorithm>
#include <unordered_set>

#include "puzzlesmith/sudoku/text.h"
#include "sudoku/canonical/fingerprint.h"
#include "sudoku/canvas/digits.h"
#include "sudoku/canvas/shape.h"
#include "sudoku/generate/directed/neighbours.h"
#include "sudoku/generate/directed/resistance.h"
#include "sudoku/logic/rate.h"

namespace puzzlesmith::sudoku::breed {
namespace {

constexpr std::size_t most_suggestions = 12;

/// A clue that moves to a grid that it was not in seldom makes up for its loss.
void keep_swaps_within_grids(std::vector<canvas::Digits>& trials, const canvas::Digits& clues,
                             int moved, const canvas::Layout& layout) {
  const search::Lists& grids_of = layout.shape().grids_of_cell;
  std::erase_if(trials, [&](const canvas::Digits& trial) {
    for (std::size_t cell = 0; cell < clues.size(); ++cell) {
      if (trial[cell] == 0 || trial[cell] == clues[cell]) continue;
      return std::ranges::find_first_of(grids_of[cell], grids_of[moved]) == grids_of[cell].end();
    }
    return true;
  });
}

std::vector<Sheet> minimal_neighbours(const Order& order, const Sheet& parent, Mill& mill,
                                      Random& random, Meter& meter) {
  std::vector<canvas::Orbit> movable = movable_clues(parent, order);
  random.shuffle(movable);
  movable.resize(std::min<std::size_t>(movable.size(), order.is_plain ? 6 : 1));
  std::vector<canvas::Digits> trials;
  for (const canvas::Orbit& moved : movable) {
    add_swaps(parent, moved, order, trials);
    if (!order.is_plain) keep_swaps_within_grids(trials, parent.clues, moved[0], order.layout);
  }
  std::erase(trials, parent.clues);
  std::vector<Sheet> sheets = mill.sift(trials, random);
  random.shuffle(sheets);
  const std::ptrdiff_t most = order.is_plain ? 64 : 4;
  if (std::ssize(sheets) > most) sheets.erase(sheets.begin() + most, sheets.end());
  for (int turn = 0; turn < (order.is_plain ? 32 : 2); ++turn) {
    std::optional<Sheet> far = leap(parent, order, mill.solver(), random, meter);
    if (far) sheets.push_back(std::move(*far));
  }
  mill.thin(sheets);
  return sheets;
}

unsigned clues_changed(const canvas::Digits& before, const canvas::Digits& after) {
  unsigned changed = 0;
  for (std::size_t cell = 0; cell < before.size(); ++cell) {
    changed += before[cell] != 0 && before[cell] != after[cell] ? 1 : 0;
  }
  return changed;
}

}  // namespace

std::uint64_t fingerprint_for(const Recipe& recipe, const canvas::Digits& clues) {
  canvas::Puzzle puzzle{recipe.order.layout, clues};
  if (recipe.aim == Aim::clues) return fingerprint(puzzle);
  const auto geometry = logic::geometry_of(puzzle.layout);
  logic::Board board(*geometry, clues);
  logic::place_singles(board);
  // Those that singles solve would all be their solution, which a swap seldom changes.
  for (int cell = 0; board.unsolved() > 0 && cell < geometry->cells(); ++cell) {
    puzzle.clues[cell] = board.placed(cell);
  }
  return fingerprint(puzzle);
}

int resistance_of(const canvas::Puzzle& puzzle, const canvas::Digits& solution) {
  const auto geometry = logic::geometry_of(puzzle.layout);
  return Resistance(*geometry).of(logic::Board(*geometry, puzzle.clues), solution);
}

std::vector<Mutant> screened_neighbours(const Recipe& recipe, const canvas::Digits& clues,
                                        Random random, Meter& meter) {
  const Order& order = recipe.order;
  Mill mill(order, meter);
  const std::optional<canvas::Digits> solution = mill.solver().any_solution(clues);
  if (!solution) return {};
  const Sheet parent{*solution, clues, random};
  const auto promise_of = [&](const Sheet& sheet) {
    return recipe.aim == Aim::clues ? static_cast<int>(std::ranges::count(sheet.clues, 0))
                                    : resistance_of({order.layout, sheet.clues}, sheet.solution);
  };
  const int own = promise_of(parent);
  const int least = recipe.aim == Aim::clues ? own - 1 : own * 9 / 10;

  std::vector<std::pair<int, Mutant>> ranked;
  std::unordered_set<std::uint64_t> seen{fingerprint_for(recipe, clues)};
  for (const Sheet& sheet : minimal_neighbours(order, parent, mill, random, meter)) {
    if (!meter.poll()) return {};
    const std::uint64_t fingerprint = fingerprint_for(recipe, sheet.clues);
    if (!seen.insert(fingerprint).second) continue;
    const int promise = promise_of(sheet);
    if (promise < least) continue;
    ranked.emplace_back(promise,
                        Mutant{.genome = to_string(canvas::Puzzle{order.layout, sheet.clues}),
                               .fingerprint = fingerprint,
                               .mutations = clues_changed(clues, sheet.clues)});
  }
  std::ranges::stable_sort(ranked, std::greater<>(), &std::pair<int, Mutant>::first);
  std::vector<Mutant> best(std::min(ranked.size(), most_suggestions));
  for (std::size_t place = 0; place < best.size(); ++place) {
    best[place] = std::move(ranked[place].second);
  }
  return best;
}

}  // namespace puzzlesmith::sudoku::breed
