#include "variant/solve/implied.h"

#include <algorithm>
#include <cstdlib>

#include "variant/solve/propagators/houses.h"

namespace puzzlesmith::variant {
namespace {

/// The cells in `plus`, less those in `minus`, add up to the total.
struct Balance {
  CellSet plus{};
  CellSet minus{};
  int total = 0;

  [[nodiscard]] int size() const { return (plus | minus).size(); }
  [[nodiscard]] Balance negated() const { return {minus, plus, -total}; }

  /// Whether taking the other away leaves every factor 1 or -1.
  [[nodiscard]] bool can_take(const Balance& other) const {
    return ((plus & other.minus) | (minus & other.plus)).empty();
  }

  [[nodiscard]] Balance without(const Balance& other) const {
    return {(plus - other.plus) | (other.minus - minus),
            (minus - other.minus) | (other.plus - plus), total - other.total};
  }

  friend auto operator<=>(const Balance&, const Balance&) = default;
};

/// Runs of whole rows, and runs of whole columns.
std::vector<CellSet> runs_of_lines(const std::vector<CellSet>& houses, int size) {
  std::vector<CellSet> runs;
  for (const int base : {0, size}) {
    for (int first = 0; first < size; ++first) {
      CellSet run;
      for (int last = first; last < size; ++last) {
        run = run | houses[base + last];
        runs.push_back(run);
      }
    }
  }
  return runs;
}

void add_overlaps(const std::vector<CellSet>& houses, Propagators& propagators) {
  constexpr std::size_t most_houses = 80;
  for (std::size_t one = 0; one < std::min(houses.size(), most_houses); ++one) {
    for (std::size_t other = 0; other < one; ++other) {
      const CellSet shared = houses[one] & houses[other];
      if (shared.empty() || shared.size() < 2) continue;
      propagators.push_back(leftovers_propagator(houses[one] - shared, houses[other] - shared));
    }
  }
}

/// Some lines hold the same digits as any equal number of regions.
void add_leftovers(const Puzzle& puzzle, const std::vector<CellSet>& runs,
                   Propagators& propagators) {
  std::vector<CellSet> regions;
  for (const Cells& region : region_cells(puzzle)) {
    regions.push_back(CellSet::of(region));
  }
  for (const CellSet& run : runs) {
    CellSet covered;
    for (const CellSet& region : regions) {
      if (2 * (region & run).size() > puzzle.size) covered = covered | region;
    }
    const int left = (run - covered).size();
    if (covered.size() == run.size() && run.size() > puzzle.size && left > 0 &&
        left < puzzle.size) {
      propagators.push_back(leftovers_propagator(run - covered, covered - run));
    }
  }
}

std::vector<Balance> balances_of(const Model& model) {
  constexpr std::size_t most_balances = 256;
  std::vector<Balance> balances;
  for (const Sum& sum : model.sums()) {
    const auto is_unit = [](const Term& term) { return std::abs(term.factor) == 1; };
    if (!std::ranges::all_of(sum.terms, is_unit) || balances.size() == most_balances) continue;
    Balance balance{.total = sum.total};
    for (const Term& term : sum.terms) {
      (term.factor > 0 ? balance.plus : balance.minus).add(term.cell);
    }
    balances.push_back(balance);
  }
  return balances;
}

/// Takes away each sum that makes it shorter, or only those that lie wholly inside it.
Balance shortened(Balance balance, const std::vector<Balance>& sums, bool only_inside) {
  int size = balance.size();
  for (const Balance& sum : sums) {
    if ((balance.plus & sum.plus).empty() || !balance.can_take(sum)) continue;
    if (only_inside && !(sum.plus - balance.plus).empty()) continue;
    const Balance shorter = balance.without(sum);
    const int shorter_size = shorter.size();
    if (shorter_size >= size) continue;
    balance = shorter;
    size = shorter_size;
  }
  return balance;
}

void add_innies_and_outies(const Model& model, const std::vector<CellSet>& areas,
                           Propagators& propagators) {
  const std::vector<Balance> sums = balances_of(model);
  if (sums.empty()) return;
  const int size = model.size();
  std::vector<Balance> found;
  for (const CellSet& area : areas) {
    const Balance whole{area, {}, area.size() * (size + 1) / 2};
    for (const bool only_inside : {true, false}) {
      const Balance rest = shortened(whole, sums, only_inside);
      if (rest.size() > 0 && rest.size() < size) {
        found.push_back(rest.plus < rest.minus ? rest.negated() : rest);
      }
    }
  }
  std::ranges::sort(found);
  found.erase(std::unique(found.begin(), found.end()), found.end());
  for (const Balance& balance : found) {
    if (std::ranges::find(sums, balance) != sums.end()) continue;
    Sum sum{.total = balance.total};
    sum.add(balance.plus.list()).add(balance.minus.list(), -1);
    propagators.push_back(sum_propagator(sum, size, model.sight(), Propagator::Effort::heavy));
  }
}

}  // namespace

void add_implied(const Puzzle& puzzle, const Model& model, Propagators& propagators) {
  std::vector<CellSet> houses;
  for (const Cells& house : model.houses()) {
    houses.push_back(CellSet::of(house));
  }
  add_overlaps(houses, propagators);
  std::vector<CellSet> areas = runs_of_lines(houses, puzzle.size);
  if (puzzle.regions != default_regions(puzzle.size)) add_leftovers(puzzle, areas, propagators);
  areas.insert(areas.end(), houses.begin() + (2 * puzzle.size), houses.end());
  add_innies_and_outies(model, areas, propagators);
}

}  // namespace puzzlesmith::variant
