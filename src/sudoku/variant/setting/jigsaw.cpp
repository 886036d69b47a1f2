// Irregular regions, made by trading cells across borders. Few large layouts have a solution, so
// those carry one along, and mend it after each trade.

#include <algorithm>

#include "variant/setting/setting.h"

namespace puzzlesmith::variant {
namespace {

bool is_in_one_piece(const Puzzle& puzzle, Cell start) {
  Cells reached{start};
  for (std::size_t done = 0; done < reached.size(); ++done) {
    for (const Cell next : neighbours(reached[done], puzzle.size)) {
      if (puzzle.regions[next] == puzzle.regions[start] && std::ranges::count(reached, next) == 0) {
        reached.push_back(next);
      }
    }
  }
  return std::ssize(reached) == puzzle.size;
}

/// Swaps the regions of two cells, and gives those cells, if both regions stay connected.
std::optional<std::pair<Cell, Cell>> trade_cells(Puzzle& puzzle, Random& random) {
  std::vector<int>& regions = puzzle.regions;
  const auto one = static_cast<Cell>(random.below(regions.size()));
  const Cells around = neighbours(one, puzzle.size);
  const int taker = regions[around[random.below(around.size())]];
  if (taker == regions[one]) return std::nullopt;
  Cell other = -1;
  for (auto left = random.below(puzzle.size) + 1; left > 0;) {
    if (regions[++other] == taker) --left;
  }
  std::swap(regions[one], regions[other]);
  if (is_in_one_piece(puzzle, one) && is_in_one_piece(puzzle, other)) return std::pair(one, other);
  std::swap(regions[one], regions[other]);
  return std::nullopt;
}

/// A region that is a row or a column adds nothing.
bool has_straight_region(const Puzzle& puzzle) {
  return std::ranges::any_of(region_cells(puzzle), [&](const Cells& cells) {
    const auto all_share = [&](auto line_of) {
      return std::ranges::count(cells, line_of(cells[0]), line_of) == puzzle.size;
    };
    return all_share([&](Cell cell) { return cell / puzzle.size; }) ||
           all_share([&](Cell cell) { return cell % puzzle.size; });
  });
}

bool is_irregular(const Puzzle& puzzle) {
  std::vector<Cells> regions = region_cells(puzzle);
  std::ranges::sort(regions);
  return !has_straight_region(puzzle) && regions != region_cells(blank_puzzle(puzzle.size));
}

std::optional<Grid> cut_afresh(Puzzle& puzzle, Random& random, Prober& prober) {
  puzzle.regions = default_regions(puzzle.size);
  // Rows need many more trades than boxes before they are compact.
  for (int trades = puzzle.cell_count() * (has_straight_region(puzzle) ? 4 : 1); trades > 0;) {
    if (trade_cells(puzzle, random)) --trades;
  }
  if (!is_irregular(puzzle)) return std::nullopt;
  const Outcome outcome =
      prober.search(puzzle, {.limit = 1, .guesses = 2000, .seed = random.below(unlimited)});
  return outcome.examples.empty() ? std::nullopt : std::optional(outcome.examples[0]);
}

/// Another solution, which differs only in these digits and a few more.
std::optional<Grid> mended(const Puzzle& puzzle, const Grid& solution, Digits freed, Random& random,
                           Prober& prober) {
  for (int more = 0; more < 4; ++more) {
    freed |= only(1 + static_cast<int>(random.below(puzzle.size)));
  }
  Query query{.limit = 1, .guesses = 100, .seed = random.below(unlimited)};
  for (const int digit : solution) {
    query.start.push_back((only(digit) & freed) != 0 ? freed : only(digit));
  }
  const Outcome outcome = prober.search(puzzle, std::move(query));
  return outcome.examples.empty() ? std::nullopt : std::optional(outcome.examples[0]);
}

std::optional<Grid> cut_gradually(Puzzle& puzzle, Random& random, Prober& prober) {
  puzzle.regions = default_regions(puzzle.size);
  const Outcome first =
      prober.search(puzzle, {.limit = 1, .guesses = 20'000, .seed = random.below(unlimited)});
  if (first.examples.empty()) return std::nullopt;
  Grid solution = first.examples[0];
  const int wanted = puzzle.cell_count() * (has_straight_region(puzzle) ? 4 : 1);
  for (int tries = 0; tries < 4 * wanted && (tries < wanted || !is_irregular(puzzle));) {
    const auto trade = trade_cells(puzzle, random);
    if (!trade) continue;
    ++tries;
    const auto [one, other] = *trade;
    const Digits freed = only(solution[one]) | only(solution[other]);
    if (std::optional<Grid> next = mended(puzzle, solution, freed, random, prober)) {
      solution = std::move(*next);
    } else {
      std::swap(puzzle.regions[one], puzzle.regions[other]);
    }
    if (prober.is_cut_off()) return std::nullopt;
  }
  return is_irregular(puzzle) ? std::optional(solution) : std::nullopt;
}

}  // namespace

std::optional<Grid> cut_jigsaw(Puzzle& puzzle, Random& random, Prober& prober) {
  for (int tries = 0; puzzle.size <= 9 && tries < 8; ++tries) {
    if (std::optional<Grid> solution = cut_afresh(puzzle, random, prober)) return solution;
  }
  return cut_gradually(puzzle, random, prober);
}

}  // namespace puzzlesmith::variant
