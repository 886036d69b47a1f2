#include "nonogram/search/finder.h"

#include <algorithm>
#include <utility>

#include "nonogram/engine/probing.h"
#include "nonogram/lines.h"
#include "nonogram/search/switches.h"

namespace puzzlesmith::nonogram::engine {
namespace {

/// About what a conflict costs CaDiCaL.
constexpr std::uint64_t work_of_sat_conflict = 5000;

}  // namespace

Finder::Finder(const Puzzle& puzzle, Meter& meter, std::span<const int> released)
    : puzzle_(puzzle), meter_(meter), grid_(puzzle) {
  for (const int line : released) {
    grid_.release(line);
  }
}

std::uint64_t Finder::work() const {
  return grid_.work() + (beliefs_ ? beliefs_->work() : 0) + sat_work_;
}

Outcome Finder::by_line_logic(std::optional<Option> banned) {
  if (!grid_.settle(meter_)) {
    is_exhausted_ = meter_.cutoff() == Cutoff::none;
    return is_exhausted_ ? Outcome::exhausted : Outcome::paused;
  }
  if (!grid_.is_full()) return Outcome::paused;
  if (banned && grid_.allows(*banned)) return Outcome::exhausted;
  is_exhausted_ = true;
  solution_ = grid_.picture();
  return Outcome::found;
}

void Finder::prefer(const Picture& picture) {
  for_each_cell(picture, [&](Cell cell) { learner_->prefer(grid_.spot_at(cell), picture[cell]); });
}

void Finder::start_learner() {
  grid_.start_cache();
  learner_.emplace(grid_);
  // A goal that fits is found with no conflict, and one that nearly fits is a good start.
  if (puzzle_.goal) prefer(*puzzle_.goal);
}

Outcome Finder::by_learner(std::optional<Option> banned, std::uint64_t conflicts) {
  const Outcome outcome = learner_->search(banned, conflicts, meter_);
  if (outcome == Outcome::found) {
    solution_ = grid_.picture();
    exclusions_.push_back(learner_->decisions());
  }
  learner_->rewind();
  return outcome;
}

Outcome Finder::by_sat(std::optional<Option> banned, int conflicts) {
  if (!encoding_) {
    // Where the formula would not fit, the learner has its turn, and so the search stays complete.
    if (Encoding::memory_for(grid_) > memory_of(meter_.budget()))
      return by_learner(banned, conflicts);
    encoding_.emplace(grid_);
    for (const std::vector<Option>& clause : exclusions_) {
      encoding_->require(clause);
    }
  }
  sat_work_ += conflicts * work_of_sat_conflict;
  const Outcome outcome = encoding_->search(banned, conflicts, meter_);
  if (outcome != Outcome::found) return outcome;
  accept(encoding_->picture());
  return outcome;
}

void Finder::accept(Picture solution) {
  solution_ = std::move(solution);
  prefer(*solution_);
  std::vector<Option>& clause = exclusions_.emplace_back();
  for (Spot spot = 0; spot < grid_.spots(); ++spot) {
    if (!grid_.is_open(spot)) continue;
    for_each_colour(grid_.domain(spot) & ~(1U << (*solution_)[grid_.cell_of(spot)]),
                    [&](int colour) { clause.push_back(grid_.option(spot, colour)); });
  }
}

void Finder::rule_out_solution() {
  for (; told_ < exclusions_.size(); ++told_) {
    learner_->require(exclusions_[told_]);
    if (encoding_) encoding_->require(exclusions_[told_]);
  }
}

Outcome Finder::by_beliefs(std::optional<Option> banned, int sweeps) {
  constexpr std::uint64_t conflicts_to_mend_a_guess = 200;
  if (!beliefs_) beliefs_.emplace(grid_);
  std::vector<Option> guess = beliefs_->guess(sweeps, random_, meter_);
  for (const Option option : guess) {
    learner_->prefer(grid_.spot_of(option), grid_.colour_of(option));
  }
  learner_->anchor(std::move(guess));
  const Outcome outcome = by_learner(banned, conflicts_to_mend_a_guess);
  learner_->anchor({});
  return outcome;
}

/// The schedule was tuned on random pictures, for which beliefs do best, and on the hardest real
/// ones, for which CaDiCaL does. So its share grows with each turn.
Outcome Finder::take_turn(int turn, std::optional<Option> banned) {
  constexpr std::uint64_t work_of_probing = 50'000'000;
  constexpr int first_turn_of_sat = 3;
  constexpr int longest_turn = 100;
  if (turn == 0) return by_learner(banned, solution_ ? 300 : 30);
  if (!std::exchange(has_probed_, true)) {
    is_exhausted_ = !probe(grid_, grid_.work() + work_of_probing, meter_);
    const Outcome outcome = is_exhausted_ ? Outcome::exhausted : by_learner(banned, 30);
    if (outcome != Outcome::paused) return outcome;
  }
  turn = std::min(turn, longest_turn);
  const Outcome outcome = by_beliefs(banned, 40 * turn);
  if (outcome != Outcome::paused || turn < first_turn_of_sat || !meter_.poll()) return outcome;
  return by_sat(banned, 100 * turn * turn);
}

Outcome Finder::next(std::uint64_t last_work, std::optional<Option> banned) {
  if (is_exhausted_) return Outcome::exhausted;
  if (!learner_) {
    const Outcome outcome = by_line_logic(banned);
    if (outcome != Outcome::paused || meter_.cutoff() != Cutoff::none) return outcome;
    start_learner();
  }
  rule_out_solution();
  if (exclusions_.size() == 1 && !banned) {
    for (const Switch& corners : switches_in(puzzle_, *solution_, 1)) {
      Picture second = *solution_;
      corners.apply_to(second);
      accept(std::move(second));
      return Outcome::found;
    }
  }
  for (int turn = 0;; ++turn) {
    const Outcome outcome = take_turn(turn, banned);
    if (outcome != Outcome::paused || work() > last_work || !meter_.poll()) return outcome;
  }
}

}  // namespace puzzlesmith::nonogram::engine
