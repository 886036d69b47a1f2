// Clues are added until the engine's rules solve the puzzle with no guess, and then dropped while
// they still do. For the harder grades more are dropped, for as long as the ladder allows.

#include "logic/generate/generator.h"

#include "logic/engine/search.h"
#include "logic/generate/ideas.h"
#include "logic/prose/wordsmith.h"
#include "logic/setting/evidence.h"

namespace puzzlesmith::logic {
namespace {

/// Divided by the number of items, it is the attempts before an order is given up.
constexpr int patience = 300'000;

class Attempt {
 public:
  Attempt(const Puzzle& heading, const Order& order, Random& random, Meter& meter)
      : heading_(heading),
        order_(order),
        random_(random),
        meter_(meter),
        solution_(random_solution(heading, random)),
        book_(heading),
        strength_(static_cast<Strength>(std::min(order.hardest, Grade::hard))) {}

  /// Gives the grade.
  Grade run() {
    add_clues();
    drop_clues();
    Grade grade = grade_of(clues_, Grade::hard).value_or(Grade::expert);
    for (const int clue : Selection(clues_)) {
      if (order_.hardest < Grade::hard || !meter_.poll() || (grade == order_.hardest && is_large()))
        break;
      Selection fewer = without(clues_, {clue});
      if (find_solutions(book_, fewer, 2, meter_).size() != 1) continue;
      if (const std::optional<Grade> harder = grade_of(fewer, order_.hardest)) {
        grade = *harder;
        clues_ = std::move(fewer);
      }
    }
    return grade;
  }

  /// Nothing if some clue cannot be worded.
  std::optional<Puzzle> write() {
    Wordsmith wordsmith(heading_);
    Puzzle puzzle = heading_;
    for (const int entry : clues_) {
      std::optional<Clue> clue = wordsmith.write(ideas_[entry], random_);
      if (!clue) return std::nullopt;
      clue->number = static_cast<int>(puzzle.clues.size()) + 1;
      puzzle.clues.push_back(std::move(*clue));
    }
    return puzzle;
  }

 private:
  /// Then rating takes too long to be done for every clue.
  [[nodiscard]] bool is_large() const { return order_.size.categories * order_.size.items > 36; }

  /// Of clues with one solution. Nothing if it is above the limit.
  std::optional<Grade> grade_of(const Selection& clues, Grade limit) {
    const Walk steps = walk(book_, clues, solution_, meter_, std::min(limit, Grade::expert));
    if (steps.is_complete) return rung_of(steps.hardest()).grade;
    return limit == Grade::extreme ? std::optional(limit) : std::nullopt;
  }

  void add_clues() {
    Muse muse(heading_, solution_, order_.hardest, random_);
    Grid grid(heading_);
    while (!grid.is_decided()) {
      ideas_.push_back(muse.next());
      const int entry = book_.add(meaning_of(ideas_.back()));
      // One that adds no mark may later, so a few of those are kept too.
      static_cast<void>(grid.take_changed());
      Grid marked = grid;
      for (const Rulebook::Rule& rule : book_.rules_of(entry)) {
        static_cast<void>(book_.apply(rule, marked));
      }
      const bool is_supposing = ideas_.back().form >= Idea::Form::if_then && random_.below(3) == 0;
      if (is_empty(marked.take_changed()) && !is_supposing) continue;
      clues_.push_back(entry);
      static_cast<void>(Propagator(book_, clues_).start(grid, strength_));
    }
  }

  void drop_clues() {
    random_.shuffle(clues_);
    for (const int clue : Selection(clues_)) {
      Selection fewer = without(clues_, {clue});
      Grid grid(heading_);
      if (Propagator(book_, fewer).start(grid, strength_) && grid.is_decided())
        clues_ = std::move(fewer);
    }
  }

  const Puzzle& heading_;
  const Order& order_;
  Random& random_;
  Meter& meter_;
  Solution solution_;
  Rulebook book_;
  Strength strength_;
  /// By their entries.
  std::vector<Idea> ideas_;
  Selection clues_;
};

}  // namespace

Generated generate(const Order& order, std::uint64_t seed, Meter& meter) {
  Random random(seed);
  const Puzzle heading = order.themes[random.below(order.themes.size())].cast(order.size, random);
  Generated nearest;
  for (int left = patience / (order.size.categories * order.size.items); left > 0 && meter.poll();
       --left) {
    Attempt attempt(heading, order, random, meter);
    const Grade grade = attempt.run();
    if (meter.cutoff() != Cutoff::none) break;
    nearest.grade = std::max(nearest.grade, grade);
    if (grade < order.easiest || grade > order.hardest) continue;
    if (std::optional<Puzzle> puzzle = attempt.write()) return {std::move(puzzle), grade};
  }
  return nearest;
}

}  // namespace puzzlesmith::logic
