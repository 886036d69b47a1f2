// One clue can single out one of millions of solutions, where no sample would show it and the
// solutions are too many to take in turn. So the clues themselves are tried. Most tries need no
// search, since two solutions that were seen earlier already have them.

#include "sudoku/canvas/repair/trial.h"

#include <memory>
#include <set>

namespace puzzlesmith::sudoku::canvas {
namespace {

/// Solutions of the clues in hand, all different.
using Witnesses = std::vector<std::shared_ptr<const Digits>>;

/// More would cost more to look through than they save.
constexpr std::size_t most_witnesses = 400;

/// Its functions return whether to go on.
class Trial {
 public:
  Trial(const Draft& draft, Effort& effort) : draft_(draft), effort_(effort), clues_(draft.clues) {}

  std::optional<Sound> run(int spare) {
    Witnesses seen;
    fill(draft_.owed, 0, spare, seen);
    return std::move(sound_);
  }

 private:
  /// Fills the cells in every way, and then orbits from the `next`, up to `spare` more cells.
  bool fill(std::span<const int> cells, std::size_t next, int spare, Witnesses& seen) {
    if (cells.empty()) return is_ambiguous(seen) && add_orbit(next, spare, seen);
    const int cell = cells.front();
    const bool is_last = cells.size() == 1 && spare == 0;
    for (const Digit digit : digits_in(cell, seen)) {
      Witnesses agreeing;
      for (const auto& solution : seen) {
        if ((*solution)[cell] == digit) agreeing.push_back(solution);
        if (is_last && agreeing.size() == 2) break;
      }
      const std::ptrdiff_t known = std::ssize(agreeing);
      clues_[cell] = digit;
      const bool goes_on = effort_.spend(100 + seen.size() + 10 * known) &&
                           fill(cells.subspan(1), next, spare, agreeing);
      clues_[cell] = 0;
      if (!goes_on) return false;
      if (seen.size() < most_witnesses)
        seen.insert(seen.end(), agreeing.begin() + known, agreeing.end());
    }
    return effort_.may_go_on();
  }

  bool add_orbit(std::size_t next, int spare, Witnesses& seen) {
    for (; spare > 0 && next < draft_.open.size(); ++next) {
      const int left = spare - static_cast<int>(draft_.open[next].size());
      if (left >= 0 && !fill(draft_.open[next], next + 1, left, seen)) return false;
    }
    return true;
  }

  /// Every digit that the cell has in some solution, unless it is cut short.
  std::set<Digit> digits_in(int cell, Witnesses& seen) {
    std::set<Digit> digits;
    for (const auto& solution : seen) {
      digits.insert((*solution)[cell]);
    }
    effort_.spend(5 * seen.size());
    while (true) {
      std::vector<Placement> bans;
      bans.reserve(digits.size());
      for (const Digit digit : digits) {
        bans.push_back({cell, digit});
      }
      auto found = effort_.solutions(clues_, 2, bans);
      if (!found || found->empty()) return digits;
      for (Digits& solution : *found) {
        digits.insert(solution[cell]);
        seen.push_back(std::make_shared<const Digits>(std::move(solution)));
      }
    }
  }

  bool is_ambiguous(Witnesses& seen) {
    if (seen.size() > 1) return true;
    auto found = effort_.solutions(clues_, 2);
    if (!found) return false;
    if (found->size() == 1) sound_ = sound_of(draft_, clues_, found->front());
    for (Digits& solution : *found) {
      if (seen.empty() || solution != *seen.front())
        seen.push_back(std::make_shared<const Digits>(std::move(solution)));
    }
    return !sound_;
  }

  const Draft& draft_;
  Effort& effort_;
  Digits clues_;
  std::optional<Sound> sound_;
};

}  // namespace

std::optional<Sound> add_by_trial(const Draft& draft, int most, Effort& effort) {
  const int spare = most - static_cast<int>(draft.owed.size());
  return spare < 0 ? std::nullopt : Trial(draft, effort).run(spare);
}

}  // namespace puzzlesmith::sudoku::canvas
