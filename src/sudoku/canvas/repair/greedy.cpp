// It adds the clue that leaves fewest solutions until one is left, and takes back those that turn
// out needless. Then, again and again, it takes back a few more and mends the puzzle the same way.

#include "sudoku/canvas/repair/greedy.h"

#include <array>

#include "sudoku/canvas/repair/trial.h"

namespace puzzlesmith::sudoku::canvas {
namespace {

/// The solutions by which a clue is judged.
constexpr std::uint64_t sample_size = 200;

class Greedy {
 public:
  Greedy(const Draft& draft, Random& random, Effort& effort)
      : draft_(draft), random_(random), effort_(effort) {
    for (const Orbit& orbit : draft.open) {
      order_.push_back(&orbit);
    }
  }

  /// If it is cut short, it fills in the last solution that it saw.
  void complete(Digits& clues, Digits& solution) {
    while (const auto sample = effort_.solutions(clues, sample_size)) {
      const bool owes = !draft_.owed.empty() && clues[draft_.owed[0]] == 0;
      if (sample->size() == 1 && !owes) return;
      const Choice choice = owes ? rarest_filling(draft_.owed, *sample) : best(clues, *sample);
      solution = *choice.solution;
      copy_cells(*choice.cells, solution, clues);
    }
    clues = solution;
  }

  void prune(Digits& clues) {
    for (const Orbit* orbit : added_in(clues)) {
      Digits fewer = without(clues, *orbit);
      const auto found = effort_.solutions(fewer, 2);
      if (!found) return;
      if (found->size() == 1) clues = std::move(fewer);
    }
  }

  void improve(Sound& best) {
    for (std::size_t idle = 0; effort_.may_go_on(); ++idle) {
      std::vector<const Orbit*> added = added_in(best.clues);
      if (added.size() < 2 || idle > added.size() * added.size() * added.size() / 2) return;
      added.resize(std::min<std::size_t>(added.size(), 1 + random_.below(3)));
      Digits clues = best.clues;
      Digits solution = best.solution;
      for (const Orbit* orbit : added) {
        clues = without(std::move(clues), *orbit);
      }
      if (added.size() > 1 && draft_.intended == nullptr) finish_with_one(clues, solution);
      complete(clues, solution);
      prune(clues);
      Sound next = sound_of(draft_, std::move(clues), std::move(solution));
      if (next.added < best.added) idle = 0;
      if (next.added <= best.added) best = std::move(next);
    }
  }

 private:
  struct Choice {
    const Orbit* cells = nullptr;
    const Digits* solution = nullptr;
    /// The solutions of the sample that agree with it on those cells.
    std::size_t left = 0;
  };

  /// Adds a single clue that makes the clues unique, if there is one.
  void finish_with_one(Digits& clues, Digits& solution) {
    if (std::optional<Sound> sound = add_by_trial({clues, draft_.open, {}}, 1, effort_)) {
      clues = std::move(sound->clues);
      solution = std::move(sound->solution);
    }
  }

  /// In a random order.
  std::vector<const Orbit*> added_in(const Digits& clues) {
    std::vector<const Orbit*> added = order_;
    std::erase_if(added, [&](const Orbit* orbit) { return clues[orbit->front()] == 0; });
    random_.shuffle(added);
    return added;
  }

  /// Fillings are told apart by a small hash. A collision only makes a choice look worse.
  Choice rarest_filling(const Orbit& cells, const std::vector<Digits>& sample) {
    const auto key_of = [&](const Digits& solution) {
      unsigned key = 0;
      for (const int cell : cells) {
        key = key * 11 + solution[cell];
      }
      return key % 509;
    };
    std::array<std::uint8_t, 509> tallies{};
    static_assert(sample_size <= 255);
    for (const Digits& solution : sample) {
      ++tallies[key_of(solution)];
    }
    effort_.spend(30 + sample.size() * (4 + 2 * cells.size()));
    const auto left_by = [&](const Digits& solution) { return tallies[key_of(solution)]; };
    const Digits* rarest = draft_.intended != nullptr
                               ? draft_.intended
                               : &*std::ranges::min_element(sample, {}, left_by);
    return {&cells, rarest, left_by(*rarest)};
  }

  Choice best(const Digits& clues, const std::vector<Digits>& sample) {
    random_.shuffle(order_);
    const auto rank = [&](const Choice& choice) {
      return std::pair(choice.left == sample.size(), choice.left * choice.cells->size());
    };
    std::vector<Choice> choices;
    for (const Orbit* orbit : order_) {
      if (clues[orbit->front()] == 0) choices.push_back(rarest_filling(*orbit, sample));
    }
    return std::ranges::min(choices, {}, rank);
  }

  const Draft& draft_;
  Random& random_;
  Effort& effort_;
  std::vector<const Orbit*> order_;
};

}  // namespace

Sound add_greedily(const Draft& draft, Digits solution, Random& random, Effort& effort) {
  Greedy greedy(draft, random, effort);
  Digits clues = draft.clues;
  effort.begin_stage(0.4);
  greedy.complete(clues, solution);
  effort.begin_stage(0.5);
  greedy.prune(clues);
  return sound_of(draft, std::move(clues), std::move(solution));
}

void improve(const Draft& draft, Sound& best, Random& random, Effort& effort) {
  Greedy(draft, random, effort).improve(best);
}

}  // namespace puzzlesmith::sudoku::canvas
