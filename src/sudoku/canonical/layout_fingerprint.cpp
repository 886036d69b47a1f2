// Colour refinement of cells, houses and digits. It knows no kinds of house, so whatever keeps the
// houses keeps the colours. Where it leaves some clues alike, as in a full grid, each of them is
// singled out in turn and the results are added.

#include <algorithm>

#include "sudoku/canonical/fingerprint.h"
#include "sudoku/canonical/mix.h"
#include "sudoku/canvas/shape.h"

namespace puzzlesmith::sudoku {
namespace canonical {
namespace {

using LayoutColours = std::vector<Colour>;

/// These bound the work on a puzzle with many symmetries, or very many cells.
constexpr std::size_t most_branches = 4096;
constexpr std::size_t most_cells_in_branches = most_branches * most_branches;

void refine(const canvas::Puzzle& puzzle, LayoutColours& cells) {
  const canvas::Layout::Shape& shape = puzzle.layout.shape();
  LayoutColours digits(puzzle.layout.digits() + 1);
  for (std::size_t cell = 0; cell < cells.size(); ++cell) {
    digits[puzzle.clues[cell]] += cells[cell];
  }
  digits[0] = 0;
  LayoutColours around(cells.size());
  for (int house = 0; house < shape.houses.size(); ++house) {
    Colour sum = 0;
    for (const int cell : shape.houses[house]) {
      sum += cells[cell];
    }
    sum = mix(sum);
    for (const int cell : shape.houses[house]) {
      around[cell] += sum;
    }
  }
  for (std::size_t cell = 0; cell < cells.size(); ++cell) {
    cells[cell] = mix(mix(cells[cell] + around[cell]) + digits[puzzle.clues[cell]]);
  }
}

struct Census {
  std::size_t colours = 0;
  /// The least colour of those that fewest clues share, and how many do. 0 if none do.
  Colour shared = 0;
  std::size_t sharers = 0;
};

Census census_of_clues(const canvas::Puzzle& puzzle, const LayoutColours& cells) {
  LayoutColours sorted;
  sorted.reserve(cells.size());
  for (std::size_t cell = 0; cell < cells.size(); ++cell) {
    if (puzzle.clues[cell] != 0) sorted.push_back(cells[cell]);
  }
  std::ranges::sort(sorted);
  Census census;
  for (auto first = sorted.begin(); first != sorted.end(); ++census.colours) {
    const auto last =
        std::find_if(first, sorted.end(), [&](Colour each) { return each != *first; });
    const std::size_t sharers = last - first;
    if (sharers > 1 && (census.sharers == 0 || sharers < census.sharers)) {
      census.shared = *first;
      census.sharers = sharers;
    }
    first = last;
  }
  return census;
}

Colour colour_of(const canvas::Puzzle& puzzle, LayoutColours cells, std::size_t branches) {
  // A difference may take one round to cross the empty cells, and another to reach a clue.
  const auto refine_twice = [&] {
    refine(puzzle, cells);
    refine(puzzle, cells);
  };
  Census census;
  std::size_t before = 0;
  do {
    before = census.colours;
    refine_twice();
    census = census_of_clues(puzzle, cells);
  } while (census.colours > before && census.sharers > 0);
  // The clues' colours then spread, so that the sum says how they lie to each other.
  refine_twice();
  census = census_of_clues(puzzle, cells);

  const bool splits = census.sharers > 0 && census.sharers <= branches;
  Colour sum = 0;
  for (std::size_t cell = 0; cell < cells.size(); ++cell) {
    sum += cells[cell];
    if (!splits || cells[cell] != census.shared) continue;
    LayoutColours singled = cells;
    singled[cell] = mix(singled[cell]);
    sum += colour_of(puzzle, std::move(singled), branches / census.sharers);
  }
  return mix(sum);
}

}  // namespace
}  // namespace canonical

std::uint64_t fingerprint(const canvas::Puzzle& puzzle) {
  using namespace canonical;
  if (const std::optional<Grid> grid = canvas::plain_grid(puzzle)) return fingerprint(*grid);
  LayoutColours cells(puzzle.clues.size());
  std::ranges::transform(puzzle.clues, cells.begin(),
                         [](Digit clue) { return mix(clue == 0 ? 0 : 1); });
  const std::size_t branches = std::min(most_branches, most_cells_in_branches / cells.size());
  return colour_of(puzzle, std::move(cells), branches);
}

}  // namespace puzzlesmith::sudoku
