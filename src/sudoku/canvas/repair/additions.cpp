// A trade is some cells whose digits can be rearranged into another solution: an unavoidable set.
// The clues that single out a solution are just those that hit all its trades, so the fewest are a
// least hitting set.
//
// A trade belongs to every solution that has its digits. So trades are kept from one solution to
// the next, and a proof that one solution needs too many clues holds for all those that agree with
// it on the trades used. Only the others are searched.

#include "sudoku/canvas/repair/additions.h"

#include <utility>

#include "sudoku/canvas/repair/hitting_sets.h"

namespace puzzlesmith::sudoku::canvas {
namespace {

/// So few solutions are cheaper to try in turn than to divide further.
constexpr std::uint64_t few_solutions = 128;
/// The rivals among which the nearest to a solution is sought at each step.
constexpr std::uint64_t rivals_seen = 12;
/// The largest of more than so many would cost more to look through than to find again.
constexpr std::size_t most_trades = 4000;

struct Trade {
  std::vector<Placement> digits;
  /// Those of the draft's open orbits that it meets.
  std::vector<int> orbits;
};

class Search {
 public:
  Search(const Draft& draft, int least, Sound& best, Effort& effort)
      : draft_(draft), least_(least), best_(best), effort_(effort), orbit_of_(draft.clues.size()) {
    for (const Orbit& orbit : draft.open) {
      for (const int cell : orbit) {
        orbit_of_[cell] = static_cast<int>(costs_.size());
      }
      costs_.push_back(static_cast<int>(orbit.size()));
    }
    bound_ = best.added - static_cast<int>(draft.owed.size());
  }

  bool run() {
    return draft_.intended != nullptr ? try_solution(*draft_.intended) : explore(draft_.clues);
  }

 private:
  /// Deals with every solution that has these digits, and none of the bans.
  bool explore(Digits fixed) {
    if (bound_ <= 0 || best_.added <= least_) return true;
    auto found = effort_.solutions(fixed, few_solutions, bans_);
    if (!found) return false;
    if (found->size() < few_solutions) {
      return std::ranges::all_of(*found, [&](const Digits& each) { return try_solution(each); });
    }
    found->resize(1);
    const Digits& solution = found->front();
    if (!try_solution(solution)) return false;
    for (const int cell : std::exchange(proof_, {})) {
      if (fixed[cell] != 0) continue;
      bans_.push_back({cell, solution[cell]});
      const bool finished = explore(fixed);
      bans_.pop_back();
      if (!finished) return false;
      fixed[cell] = solution[cell];
    }
    return true;
  }

  /// Unless it is cut short, no solution that agrees with this one on `proof_` can beat the best.
  bool try_solution(const Digits& solution) {
    proof_.clear();
    unspent_ = costs_;
    int least_cost = 0;
    std::vector<const Trade*> known;
    if (trades_.size() > most_trades) trades_.resize(most_trades / 2);
    std::size_t seen = 0;
    for (; seen < trades_.size() && least_cost < bound_; ++seen) {
      const auto holds = [&](Placement each) { return solution[each.cell] == each.digit; };
      if (!std::ranges::all_of(trades_[seen].digits, holds)) continue;
      known.push_back(&trades_[seen]);
      least_cost += claim(trades_[seen]);
    }
    if (!effort_.spend(100 + 6 * seen + 20 * known.size())) return false;
    if (least_cost >= bound_) return true;

    HittingSets sets(costs_, effort_);
    std::vector<int> used;
    const auto use = [&](const Trade& trade) {
      sets.add(trade.orbits);
      note_cells(trade, used);
    };
    for (const Trade* trade : known) {
      use(*trade);
    }
    // Trades that share no orbit make the shortest proof, so they are sought first.
    while (least_cost < bound_) {
      const std::optional<Trade> trade =
          find_trade(with_orbits(spent_orbits(), solution), solution);
      if (!trade) return false;
      if (trade->digits.empty()) break;
      use(*trade);
      least_cost += claim(*trade);
    }
    if (least_cost >= bound_) return true;

    const bool finished = sets.search(bound_, [&](std::span<const int> chosen) {
      Digits clues = with_orbits(chosen, solution);
      const std::optional<Trade> trade = find_trade(clues, solution);
      if (!trade) return false;
      if (trade->digits.empty()) {
        best_ = sound_of(draft_, std::move(clues), solution);
        bound_ = best_.added - static_cast<int>(draft_.owed.size());
      } else {
        use(*trade);
      }
      return true;
    });
    proof_ = std::move(used);
    return finished;
  }

  static void note_cells(const Trade& trade, std::vector<int>& cells) {
    for (const Placement each : trade.digits) {
      cells.push_back(each.cell);
    }
  }

  /// What the trade adds to the lower bound, as in HittingSets.
  int claim(const Trade& trade) {
    int claimed = bound_;
    for (const int orbit : trade.orbits) {
      claimed = std::min(claimed, unspent_[orbit]);
      if (claimed == 0) return 0;
    }
    for (const int orbit : trade.orbits) {
      unspent_[orbit] -= claimed;
    }
    note_cells(trade, proof_);
    return claimed;
  }

  [[nodiscard]] std::vector<int> spent_orbits() const {
    std::vector<int> orbits;
    for (int orbit = 0; orbit < std::ssize(unspent_); ++orbit) {
      if (unspent_[orbit] == 0) orbits.push_back(orbit);
    }
    return orbits;
  }

  [[nodiscard]] Digits with_orbits(std::span<const int> orbits, const Digits& solution) const {
    Digits clues = draft_.clues;
    copy_cells(draft_.owed, solution, clues);
    for (const int orbit : orbits) {
      copy_cells(draft_.open[orbit], solution, clues);
    }
    return clues;
  }

  /// A small one that the clues miss. It is empty if they are unique. Nothing if cut short.
  std::optional<Trade> find_trade(Digits clues, const Digits& solution) {
    std::vector<int> cells;
    Digits nearest;
    for (bool may_shrink = true; may_shrink;) {
      const auto rivals = effort_.solutions(clues, rivals_seen);
      if (!rivals) return std::nullopt;
      may_shrink = false;
      for (const Digits& rival : *rivals) {
        std::vector<int> differing = differences(solution, rival);
        if (differing.empty() || (!cells.empty() && differing.size() >= cells.size())) continue;
        cells = std::move(differing);
        nearest = rival;
        may_shrink = rivals->size() == rivals_seen;
      }
      clues = without(solution, cells);
    }
    if (cells.empty()) return Trade{};
    if (draft_.intended == nullptr) remember(cells, nearest);
    return remember(cells, solution);
  }

  std::vector<int> differences(const Digits& solution, const Digits& rival) {
    effort_.spend(100 + solution.size());
    std::vector<int> cells;
    for (int cell = 0; cell < std::ssize(solution); ++cell) {
      if (solution[cell] != rival[cell]) cells.push_back(cell);
    }
    return cells;
  }

  Trade remember(const std::vector<int>& cells, const Digits& solution) {
    Trade trade;
    for (const int cell : cells) {
      trade.digits.push_back({cell, solution[cell]});
      trade.orbits.push_back(orbit_of_[cell]);
    }
    std::ranges::sort(trade.orbits);
    trade.orbits.erase(std::unique(trade.orbits.begin(), trade.orbits.end()), trade.orbits.end());
    effort_.spend(500 + 2 * trades_.size());
    const auto size_of = [](const Trade& each) { return each.orbits.size(); };
    trades_.insert(std::ranges::lower_bound(trades_, size_of(trade), {}, size_of), trade);
    return trade;
  }

  const Draft& draft_;
  int least_;
  Sound& best_;
  Effort& effort_;
  std::vector<int> orbit_of_;
  std::vector<int> costs_;
  /// What the open orbits must cost less than.
  int bound_ = 0;
  /// Smallest first.
  std::vector<Trade> trades_;
  std::vector<Placement> bans_;
  std::vector<int> unspent_;
  /// Cells, some of them more than once.
  std::vector<int> proof_;
};

}  // namespace

bool add_fewest(const Draft& draft, int least, Sound& best, Effort& effort) {
  return Search(draft, least, best, effort).run();
}

}  // namespace puzzlesmith::sudoku::canvas
