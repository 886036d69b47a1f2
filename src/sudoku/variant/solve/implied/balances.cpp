// Some whole houses have a known sum. Less the sums that lie mostly in them, a few cells are left.

#include <algorithm>
#include <cstdlib>

#include "variant/solve/implied/implied.h"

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

}  // namespace

void add_innies_and_outies(const Model& model, Propagators& propagators) {
  const std::vector<Balance> sums = balances_of(model);
  if (sums.empty()) return;
  const int size = model.size();
  // Longer ones cost more than they save.
  const int longest = std::max(4, size - 2);
  std::vector<CellSet> areas = runs_of_lines(model);
  areas.insert(areas.end(), model.house_sets().begin() + (2 * size), model.house_sets().end());
  std::vector<Balance> found;
  for (const CellSet& area : areas) {
    const Balance whole{area, {}, area.size() * (size + 1) / 2};
    for (const bool only_inside : {true, false}) {
      const Balance rest = shortened(whole, sums, only_inside);
      if (rest.size() > 0 && rest.size() <= longest) {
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

}  // namespace puzzlesmith::variant
