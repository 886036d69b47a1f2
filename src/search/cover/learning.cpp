// It always guesses that an option is chosen, which settles far more than ruling one out does.
//
// Solutions are listed without clauses to block them (Gebser, Kaufmann, Neumann and Schaub, 2007):
// after one, the last guess is turned into its opposite, and no later jump goes back past that.

#include "search/cover/learning.h"

#include <algorithm>
#include <optional>
#include <set>

#include "search/cover/annealer.h"
#include "search/cover/learning/analysis.h"

namespace puzzlesmith::search {
namespace {

using namespace learning;

/// Luby's 1, 1, 2, 1, 1, 2, 4, ..., by Knuth's reluctant doubling.
class RestartLengths {
 public:
  std::uint64_t next() {
    const bool run_ends = (run_ & -run_) == length_;
    run_ += run_ends ? 1 : 0;
    length_ = run_ends ? 1 : 2 * length_;
    return length_;
  }

 private:
  std::uint64_t run_ = 1;
  std::uint64_t length_ = 1;
};

class Search {
 public:
  Search(const CoverProblem& problem, const CoverGoal& goal)
      : problem_(problem),
        goal_(goal),
        options_(problem.options.size()),
        trail_(problem),
        activity_(options_),
        analysis_(trail_, activity_, options_) {}

  Tally run() {
    constexpr unsigned steps_between_polls = 64;
    bool going = !trail_.is_hopeless();
    for (unsigned steps = 1; going; ++steps) {
      const std::span<const Literal> conflict = trail_.propagate();
      if (!conflict.empty()) {
        going = resolve(conflict);
      } else if (std::ssize(trail_.literals()) == options_) {
        going = record(options_in(trail_.literals())) && turn_back();
      } else if (conflicts_ >= next_annealing_ && tally_.solutions < scarce_solutions) {
        going = anneal();
      } else {
        going = steps % steps_between_polls != 0 || goal_.may_go_on(tally_);
        decide();
      }
    }
    return tally_;
  }

 private:
  static constexpr double fading = 0.97;
  static constexpr std::uint64_t restart_unit = 100;
  static constexpr std::uint64_t conflicts_in_turn = 500;
  static constexpr std::uint64_t scarce_solutions = 8;

  static std::vector<int> options_in(std::span<const Literal> literals) {
    std::vector<int> options;
    for (const Literal literal : literals) {
      if (literal == chosen(option_of(literal))) options.push_back(option_of(literal));
    }
    return options;
  }

  /// The deepest level whose guess has been turned.
  [[nodiscard]] int floor() const { return turned_.empty() ? 0 : turned_.back(); }

  bool resolve(std::span<const Literal> conflict) {
    if (trail_.level() == floor()) return turn_back();
    ++conflicts_;
    analysis_.run(conflict);
    undo_to(std::max(analysis_.back_level(), floor()));
    trail_.learn(analysis_.clause(), analysis_.glue());
    activity_.fade(fading);
    return true;
  }

  /// The first few solutions are remembered, since both searches may find them.
  bool record(std::vector<int> options) {
    if (tally_.solutions < scarce_solutions || annealer_) {
      std::ranges::sort(options);
      if (first_found_.contains(options)) return true;
      if (tally_.solutions < scarce_solutions) first_found_.insert(options);
    }
    return goal_.record(options, tally_);
  }

  /// Says whether any guess was left to turn.
  bool turn_back() {
    int level = trail_.level();
    for (; level > 0 && level == floor(); --level) {
      turned_.pop_back();
    }
    if (level == 0) return false;
    const Literal guess = trail_.literals()[trail_.start_of(level)];
    undo_to(level - 1);
    trail_.decide(opposite(guess));
    turned_.push_back(level);
    return true;
  }

  bool anneal() {
    constexpr std::uint64_t moves_between_polls = 1 << 16;
    if (!annealer_) start_annealer();
    next_annealing_ = conflicts_ + conflicts_in_turn;
    // Its share grows as learning fails, and a conflict costs more in a larger problem.
    const std::uint64_t moves = std::min<std::uint64_t>(conflicts_ / 16, 3000) * annealed_options_;
    for (std::uint64_t done = 0; done < moves && tally_.solutions < scarce_solutions;
         done += moves_between_polls) {
      if (std::optional<std::vector<int>> found = annealer_->run(moves_between_polls)) {
        found->insert(found->end(), certain_.begin(), certain_.end());
        if (!record(std::move(*found))) return false;
      }
      if (!goal_.may_go_on(tally_)) return false;
    }
    return true;
  }

  void start_annealer() {
    const std::size_t sure = trail_.level() == 0 ? trail_.literals().size() : trail_.start_of(1);
    certain_ = options_in(trail_.literals().first(sure));
    std::vector<int> open;
    for (int option = 0; option < options_; ++option) {
      if (trail_.value(chosen(option)) == 0 || trail_.level_of(option) > 0) open.push_back(option);
    }
    annealed_options_ = open.size();
    annealer_.emplace(problem_, std::move(open));
  }

  void decide() {
    if (conflicts_ >= next_restart_) {
      undo_to(floor());
      next_restart_ = conflicts_ + restart_unit * restart_lengths_.next();
    }
    if (conflicts_ >= next_forgetting_) {
      trail_.forget();
      next_forgetting_ = conflicts_ + (forgetting_interval_ += 50);
    }
    while (trail_.value(chosen(activity_.top())) != 0) {
      activity_.pop();
    }
    trail_.decide(chosen(activity_.top()));
  }

  void undo_to(int level) {
    if (level >= trail_.level()) return;
    for (const Literal literal : trail_.literals().subspan(trail_.start_of(level + 1))) {
      activity_.put_back(option_of(literal));
    }
    trail_.undo_to(level);
  }

  const CoverProblem& problem_;
  const CoverGoal& goal_;
  int options_;
  Trail trail_;
  Activity activity_;
  Analysis analysis_;
  std::vector<int> turned_;
  Tally tally_;

  std::uint64_t conflicts_ = 0;
  RestartLengths restart_lengths_;
  std::uint64_t next_restart_ = restart_unit;
  std::uint64_t forgetting_interval_ = 1000;
  std::uint64_t next_forgetting_ = forgetting_interval_;

  std::optional<Annealer> annealer_;
  /// The options that every solution has. The annealer covers what they leave.
  std::vector<int> certain_;
  std::uint64_t annealed_options_ = 0;
  std::uint64_t next_annealing_ = 8 * conflicts_in_turn;
  std::set<std::vector<int>> first_found_;
};

}  // namespace

Tally search_by_learning(const CoverProblem& problem, const CoverGoal& goal) {
  return Search(problem, goal).run();
}

}  // namespace puzzlesmith::search
