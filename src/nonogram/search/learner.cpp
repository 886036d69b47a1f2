#include "nonogram/search/learner.h"

#include <algorithm>
#include <utility>

namespace puzzlesmith::nonogram::engine {

Learner::Learner(Grid& grid)
    : grid_(grid),
      blame_(grid),
      activity_(static_cast<int>(grid.spots())),
      phases_(grid.spots(), blank),
      watches_(grid.options()) {}

void Learner::take_notes() {
  while (notes_.size() < grid_.trail().size()) {
    blame_.note(notes_.size());
    notes_.push_back({.level = level()});
  }
}

bool Learner::wake_clauses(Option struck) {
  std::vector<Watch>& watches = watches_[struck];
  auto kept = watches.begin();
  for (auto next = watches.begin(); next != watches.end(); ++next) {
    *kept++ = *next;
    if (grid_.has_chosen(next->witness)) continue;
    std::vector<Option>& options = clauses_[next->clause].options;
    const Option other = options[0] ^ options[1] ^ struck;
    kept[-1].witness = other;
    if (grid_.has_chosen(other)) continue;
    const auto spare = std::find_if(options.begin() + 2, options.end(),
                                    [&](Option option) { return grid_.allows(option); });
    options[0] = other;
    options[1] = struck;
    if (spare != options.end()) {
      std::swap(options[1], *spare);
      watches_[options[1]].push_back(*--kept);
    } else if (grid_.allows(other)) {
      grid_.choose(other, cause_of(next->clause));
    } else {
      conflict_ = options;
      watches.erase(kept, next + 1);
      return false;
    }
  }
  watches.erase(kept, watches.end());
  return true;
}

bool Learner::propagate() {
  bool holds = true;
  while (holds) {
    if (propagated_ < grid_.trail().size()) {
      holds = wake_clauses(grid_.trail()[propagated_++].option);
    } else if (!grid_.has_waiting_line()) {
      break;
    } else if (!grid_.settle_next()) {
      take_notes();
      conflict_.clear();
      if (level() > 0) blame_.explain(grid_.failed_line(), std::nullopt, levels_[0], conflict_);
      return false;
    }
  }
  take_notes();
  return holds;
}

void Learner::decide(Option struck) {
  levels_.push_back(grid_.trail().size());
  grid_.strike(struck, Grid::assumed);
}

void Learner::anchor(std::vector<Option> options) {
  anchors_ = std::move(options);
  next_anchor_ = 0;
}

Option Learner::next_decision() {
  for (; next_anchor_ < anchors_.size(); ++next_anchor_) {
    const Option wanted = anchors_[next_anchor_];
    const Spot spot = grid_.spot_of(wanted);
    if (!grid_.is_open(spot) || !grid_.allows(wanted)) continue;
    return grid_.option(spot, std::countr_zero(grid_.domain(spot) ^ 1U << grid_.colour_of(wanted)));
  }
  while (!grid_.is_open(activity_.top())) {
    activity_.pop();
  }
  const Spot spot = activity_.top();
  return grid_.option(spot, std::countr_zero(grid_.domain(spot) & ~(1U << phases_[spot])));
}

void Learner::back_to(std::uint32_t level) {
  if (level >= levels_.size()) return;
  const std::uint32_t size = levels_[level];
  for (std::size_t time = size; time < grid_.trail().size(); ++time) {
    const Spot spot = grid_.spot_of(grid_.trail()[time].option);
    if (!grid_.is_open(spot)) phases_[spot] = grid_.colour_at(spot);
    activity_.put_back(static_cast<int>(spot));
  }
  grid_.undo(size);
  notes_.resize(size);
  levels_.resize(level);
  propagated_ = size;
  next_anchor_ = 0;
}

std::uint32_t Learner::attach(std::vector<Option> options, int glue) {
  const auto index = static_cast<std::uint32_t>(clauses_.size());
  watches_[options[0]].push_back({index, options[1]});
  watches_[options[1]].push_back({index, options[0]});
  clauses_.push_back({std::move(options), glue});
  return index;
}

/// Only at level 0, where no clause is needed as a reason. Of equal glue, the newer stay.
void Learner::forget_clauses() {
  std::vector<Clause> old = std::exchange(clauses_, {});
  std::ranges::reverse(old);
  std::ranges::stable_sort(old, {}, &Clause::glue);
  const std::size_t lasting =
      std::ranges::count_if(old, [](const Clause& clause) { return clause.glue <= 2; });
  old.resize(lasting + (old.size() - lasting) / 2);
  for (std::vector<Watch>& watches : watches_) {
    watches.clear();
  }
  for (; !old.empty(); old.pop_back()) {
    attach(std::move(old.back().options), old.back().glue);
  }
  most_clauses_ = std::max(most_clauses_ + 300, clauses_.size() + 1000);
}

std::vector<Option> Learner::decisions() const {
  std::vector<Option> clause;
  clause.reserve(levels_.size());
  for (const std::uint32_t start : levels_) {
    clause.push_back(grid_.trail()[start].option);
  }
  return clause;
}

void Learner::require(std::span<const Option> clause) {
  rewind();
  std::vector<Option> options;
  for (const Option option : clause) {
    if (grid_.has_chosen(option)) return;
    if (grid_.allows(option)) options.push_back(option);
  }
  if (options.size() > 1) {
    attach(std::move(options), 0);
  } else if (options.empty()) {
    is_exhausted_ = true;
  } else {
    grid_.choose(options[0], Grid::assumed);
    is_exhausted_ = is_exhausted_ || !propagate();
  }
}

Outcome Learner::search(std::optional<Option> banned, std::uint64_t conflicts, Meter& meter) {
  constexpr unsigned steps_between_polls = 64;
  constexpr std::uint64_t shortest_run = 20;
  const std::uint64_t last_conflict = conflicts_ + conflicts;
  std::uint64_t last_restart = conflicts_;
  rewind();
  for (unsigned step = 1; !is_exhausted_; ++step) {
    if (!propagate()) {
      learn();
    } else if (banned && grid_.has_chosen(*banned)) {
      return Outcome::exhausted;
    } else if (grid_.is_full()) {
      return Outcome::found;
    } else if (conflicts_ >= last_conflict || (step % steps_between_polls == 0 && !meter.poll())) {
      rewind();
      return Outcome::paused;
    } else if (conflicts_ >= last_restart + shortest_run &&
               (recent_glue_ > 1.1 * usual_glue_ || clauses_.size() > most_clauses_)) {
      last_restart = conflicts_;
      rewind();
      if (clauses_.size() > most_clauses_) forget_clauses();
    } else {
      decide(banned && grid_.allows(*banned) ? *banned : next_decision());
    }
  }
  return Outcome::exhausted;
}

}  // namespace puzzlesmith::nonogram::engine
