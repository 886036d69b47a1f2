// A repair first drops clues and then adds some. Each step gets a greedy answer, which an exact
// search then betters or proves, as far as the effort goes.

#include "puzzlesmith/sudoku/repair.h"

#include <stdexcept>

#include "puzzlesmith/sudoku/text.h"
#include "sudoku/canvas/conflict.h"
#include "sudoku/canvas/keep.h"
#include "sudoku/canvas/repair/additions.h"
#include "sudoku/canvas/repair/drops.h"
#include "sudoku/canvas/repair/greedy.h"
#include "sudoku/canvas/repair/trial.h"

namespace puzzlesmith::sudoku::canvas {
namespace {

/// The clues that agree with the solution.
Digits agreeing_clues(const Puzzle& puzzle, const Digits& solution, const std::vector<bool>& kept) {
  const Layout& layout = puzzle.layout;
  const auto refuse = [](const std::string& fault) {
    throw std::invalid_argument("the intended solution " + fault);
  };
  if (solution.size() != puzzle.clues.size() || std::ranges::max(solution) > layout.digits())
    refuse("does not fit the layout");
  if (const std::vector<Cell> twins = repeated_clue({layout, solution}); !twins.empty())
    refuse("has the same digit in " + to_string(twins[0]) + " and " + to_string(twins[1]));
  Digits clues = puzzle.clues;
  for (std::size_t cell = 0; cell < clues.size(); ++cell) {
    if (clues[cell] == solution[cell] && clues[cell] != 0) continue;
    if (solution[cell] == 0) refuse("has no digit in " + to_string(layout.cells()[cell]));
    if (kept[cell]) refuse("differs from the clue to keep in " + to_string(layout.cells()[cell]));
    clues[cell] = 0;
  }
  return clues;
}

class Repairer {
 public:
  Repairer(const Puzzle& puzzle, const Intent& intent, const Budget& budget)
      : puzzle_(puzzle),
        intent_(intent),
        effort_(puzzle, intent.effort, budget),
        kept_(kept_clues(puzzle, intent.keep)),
        symmetry_(intent.symmetry ? *intent.symmetry : symmetry_of(puzzle)),
        orbits_(orbits_of(puzzle.layout, symmetry_)) {}

  Repair run() {
    const Digits clues =
        intent_.solution ? agreeing_clues(puzzle_, *intent_.solution, kept_) : puzzle_.clues;
    const auto found = effort_.solutions(clues, 2);
    if (!found) return failure();
    if (found->empty()) return drop_and_add();
    if (found->size() == 1 && clues == puzzle_.clues) {
      return {.verdict = Verdict::unique,
              .clues = clues,
              .symmetry = symmetry_of(puzzle_),
              .fewest_dropped = true,
              .smallest = true};
    }
    return add({.remainders = {clues}, .fewest = true, .all = true},
               intent_.solution.value_or(found->front()));
  }

 private:
  [[nodiscard]] Repair failure() const {
    return {.verdict = effort_.cutoff() == Cutoff::none ? Verdict::none : Verdict::unknown,
            .cutoff = effort_.cutoff()};
  }

  Repair drop_and_add() {
    const std::optional<Digits> remainder = drop_greedily(puzzle_, kept_, effort_);
    const auto first = remainder ? effort_.solutions(*remainder, 1) : std::nullopt;
    if (!remainder || !first) return failure();
    effort_.begin_stage(0.4);
    Drops drops = drop_fewest(puzzle_, kept_, *remainder, effort_);
    effort_.begin_stage(0.3);
    if (std::optional<Digits> solution = put_tightest_first(drops.remainders))
      return add(drops, std::move(*solution));
    return add({.remainders = {*remainder}}, first->front());
  }

  /// Those with fewest solutions are likely to need fewest clues. Gives a solution of the first, or
  /// nothing if it was cut short before it had one.
  std::optional<Digits> put_tightest_first(std::vector<Digits>& remainders) {
    std::uint64_t fewest = 1000;
    std::optional<Digits> solution;
    for (Digits& remainder : remainders) {
      const auto found = effort_.solutions(remainder, fewest);
      if (!found) break;
      if (solution && found->size() == fewest) continue;
      fewest = found->size();
      solution = found->front();
      std::swap(remainder, remainders.front());
    }
    return solution;
  }

  [[nodiscard]] Draft draft_of(const Digits& clues) const {
    return {clues, orbits_, intent_.solution};
  }

  /// Raises `least_` by trying each number of clues in turn, up to `most`.
  bool settle_by_trial(const Drops& drops, int most, Sound& best) {
    for (; !intent_.solution && least_ <= most && least_ < best.added; ++least_) {
      for (const Digits& remainder : drops.remainders) {
        if (std::optional<Sound> sound = add_by_trial(draft_of(remainder), least_, effort_)) {
          best = std::move(*sound);
          return true;
        }
        if (!effort_.spend(50 * remainder.size())) return false;
      }
    }
    return best.added <= least_;
  }

  bool settle_by_trades(const Drops& drops, Sound& best) {
    return best.added <= least_ || std::ranges::all_of(drops.remainders, [&](const Digits& each) {
             return add_fewest(draft_of(each), least_, best, effort_);
           });
  }

  /// Says whether the best is proved to add fewest. Trial suits few clues, and trades suit few
  /// solutions, so each has a short turn before a long one.
  bool settle(const Drops& drops, Random& random, Sound& best) {
    effort_.begin_stage(0.3);
    if (settle_by_trial(drops, 1, best)) return true;
    effort_.begin_stage(0.1);
    if (settle_by_trades(drops, best)) return true;
    Digits remainder = puzzle_.clues;
    for (std::size_t cell = 0; cell < remainder.size(); ++cell) {
      if (remainder[cell] != best.clues[cell]) remainder[cell] = 0;
    }
    effort_.begin_stage(0.4);
    if (best.added > least_) improve(draft_of(remainder), best, random, effort_);
    effort_.begin_stage(0.5);
    if (settle_by_trial(drops, best.added, best)) return true;
    effort_.begin_stage(1);
    return settle_by_trades(drops, best);
  }

  /// The solution is one of the first remainder.
  Repair add(const Drops& drops, Digits solution) {
    Random random(intent_.seed);
    Sound best = add_greedily(draft_of(drops.remainders[0]), std::move(solution), random, effort_);
    const bool finished = settle(drops, random, best);
    Repair repair{.verdict = Verdict::unique,
                  .clues = std::move(best.clues),
                  .symmetry = symmetry_,
                  .fewest_dropped = drops.fewest,
                  .smallest = drops.fewest && (best.added == 0 || (drops.all && finished))};
    if (!repair.smallest) repair.cutoff = effort_.cutoff();
    for (std::size_t cell = 0; cell < repair.clues.size(); ++cell) {
      if (repair.clues[cell] == puzzle_.clues[cell]) continue;
      if (puzzle_.clues[cell] != 0) repair.dropped.push_back(puzzle_.layout.cells()[cell]);
      if (repair.clues[cell] != 0) repair.added.push_back(puzzle_.layout.cells()[cell]);
    }
    return repair;
  }

  const Puzzle& puzzle_;
  const Intent& intent_;
  Effort effort_;
  std::vector<bool> kept_;
  Symmetry symmetry_;
  std::vector<Orbit> orbits_;
  /// It is proved that no remainder can do with fewer added clues.
  int least_ = 0;
};

}  // namespace

Repair repair(const Puzzle& puzzle, const Intent& intent, const Budget& budget) {
  return Repairer(puzzle, intent, budget).run();
}

}  // namespace puzzlesmith::sudoku::canvas
