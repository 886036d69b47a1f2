// Conflict-driven clause learning, with first-UIP clauses, and guesses where recent dead ends were.

#include "logic/engine/learning/learner.h"

#include <algorithm>

#include "logic/engine/learning/encoding.h"

namespace puzzlesmith::logic {
namespace {

constexpr float activity_growth = 1.05F;
/// A tick that had a part in a dead end counts for so many crosses.
constexpr float tick_weight = 2.5F;
constexpr float greatest_activity = 1e20F;
constexpr std::uint64_t dead_ends_between_polls = 32;
constexpr std::uint64_t dead_ends_between_restarts = 512;
constexpr std::uint64_t dead_ends_before_forgetting = 2048;

class Learner {
 public:
  Learner(const Rulebook& book, std::span<const int> entries, const Grid& grid, Meter& meter)
      : encoding_(book, entries, grid),
        trail_(*encoding_.trail),
        grid_(grid),
        meter_(meter),
        activities_(trail_.variables()),
        is_seen_(trail_.variables()) {
    for_each_in(encoding_.hubs, [&](Id id) { base_ = lane_of(id); });
    for (const int entry : entries) {
      for (const Rulebook::Rule& rule : book.rules_of(entry)) {
        if (!book.is_direct(rule)) for_each_in(rule.items, [&](Id id) { favour(id); });
      }
    }
  }

  void forbid(const Solution& solution) {
    trail_.back_to(0);
    std::vector<Literal> clause;
    for_each_in(grid_.items(), [&](Id id) {
      clause.push_back(opposite(trail_.square(id, id_of(solution.partner(item_of(id), base_)))));
    });
    encoding_.is_possible = trail_.add_clause(clause) && encoding_.is_possible;
  }

  /// Nothing if there is none, or after a cutoff.
  std::optional<Solution> solve() {
    while (encoding_.is_possible) {
      if (trail_.propagate()) {
        const Literal guess = choose();
        if (guess == always) return solution();
        trail_.guess(guess);
        continue;
      }
      if (trail_.level() == 0) break;
      learn();
      if (++dead_ends_ % dead_ends_between_polls == 0 && !meter_.poll()) break;
      if (dead_ends_ % dead_ends_between_restarts != 0) continue;
      trail_.back_to(0);
      if (dead_ends_ < next_forgetting_) continue;
      trail_.forget();
      next_forgetting_ += dead_ends_before_forgetting + dead_ends_ / 16;
    }
    return std::nullopt;
  }

 private:
  /// The first guesses are about items that many rules name, and that have little choice.
  void favour(Id item) {
    const Row sizes = sizes_of(grid_[item]);
    for_each_in(grid_[item] & encoding_.hubs, [&](Id place) {
      activities_[trail_.square(item, place) / 2] +=
          tick_weight / static_cast<float>(sizes[lane_of(place)]);
    });
  }

  /// A tick says far more than a cross, so that is what is tried.
  [[nodiscard]] Literal choose() const {
    Literal best = always;
    float highest = -1;
    for (int variable = 1; variable < trail_.variables(); ++variable) {
      if (activities_[variable] <= highest || !trail_.is_open(2 * variable)) continue;
      best = 2 * variable;
      highest = activities_[variable];
    }
    return best;
  }

  [[nodiscard]] Solution solution() const {
    Grid solved = grid_;
    for_each_in(grid_.items(), [&](Id id) {
      for_each_in(row_of(base_, grid_[id][base_]), [&](Id place) {
        if (trail_.holds(trail_.square(id, place))) solved.link(id, place);
      });
    });
    static_cast<void>(solved.settle());
    return solved.solution();
  }

  void bump(int variable) {
    activities_[variable] +=
        trail_.holds(2 * variable) ? tick_weight * next_activity_ : next_activity_;
    if (activities_[variable] < greatest_activity) return;
    for (float& activity : activities_) {
      activity /= greatest_activity;
    }
    next_activity_ /= greatest_activity;
  }

  /// Whether a false literal follows from those that have been seen.
  bool is_implied(Literal literal, int depth) {
    const std::size_t begin = causes_.size();
    bool follows = trail_.explain(opposite(literal), causes_);
    for (std::size_t index = begin; follows && index < causes_.size(); ++index) {
      const Literal cause = causes_[index];
      follows = is_seen_[cause / 2] != 0 || (depth > 0 && is_implied(cause, depth - 1));
    }
    causes_.resize(begin);
    return follows;
  }

  /// Resolves the conflict until one literal of this level is left.
  void analyse() {
    learnt_ = {never};
    seen_.clear();
    causes_.assign(trail_.conflict().begin(), trail_.conflict().end());
    const Literal* next = trail_.assigned().data() + trail_.assigned().size();
    for (int pending = 0;; trail_.explain(*next, causes_)) {
      for (const Literal cause : causes_) {
        if (is_seen_[cause / 2] != 0 || trail_.level_of(cause) == 0) continue;
        is_seen_[cause / 2] = 1;
        seen_.push_back(cause / 2);
        bump(cause / 2);
        if (trail_.level_of(cause) == trail_.level()) {
          ++pending;
        } else {
          learnt_.push_back(cause);
        }
      }
      causes_.clear();
      while (is_seen_[*--next / 2] == 0) {
      }
      if (--pending == 0) break;
    }
    learnt_[0] = opposite(*next);
  }

  void learn() {
    constexpr int depth = 1;
    analyse();
    learnt_.erase(std::remove_if(learnt_.begin() + 1, learnt_.end(),
                                 [&](Literal literal) { return is_implied(literal, depth); }),
                  learnt_.end());
    for (const int variable : seen_) {
      is_seen_[variable] = 0;
    }
    const auto latest = std::max_element(
        learnt_.begin() + 1, learnt_.end(),
        [&](Literal a, Literal b) { return trail_.level_of(a) < trail_.level_of(b); });
    if (latest != learnt_.end()) std::swap(learnt_[1], *latest);
    trail_.back_to(learnt_.size() == 1 ? 0 : trail_.level_of(learnt_[1]));
    trail_.learn(learnt_);
    next_activity_ *= activity_growth;
  }

  Encoding encoding_;
  Trail& trail_;
  const Grid& grid_;
  Meter& meter_;
  /// A hub, by which solutions are told apart.
  int base_ = 0;
  std::vector<float> activities_;
  float next_activity_ = 1;
  std::uint64_t dead_ends_ = 0;
  std::uint64_t next_forgetting_ = dead_ends_before_forgetting;
  std::vector<std::uint8_t> is_seen_;
  std::vector<int> seen_;
  std::vector<Literal> causes_;
  std::vector<Literal> learnt_;
};

}  // namespace

void add_solutions_by_learning(const Rulebook& book, std::span<const int> entries, const Grid& grid,
                               std::size_t limit, Meter& meter, std::vector<Solution>& found) {
  Learner learner(book, entries, grid, meter);
  for (const Solution& solution : found) {
    learner.forbid(solution);
  }
  while (found.size() < limit) {
    const std::optional<Solution> solution = learner.solve();
    if (!solution) return;
    found.push_back(*solution);
    learner.forbid(*solution);
  }
}

}  // namespace puzzlesmith::logic
