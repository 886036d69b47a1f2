#include "search/cover/learning/trail.h"

#include <algorithm>
#include <utility>

namespace puzzlesmith::search::learning {

Trail::Trail(const CoverProblem& problem)
    : items_of_(problem.options),
      options_of_(problem.options.transposed(problem.items)),
      values_(2 * problem.options.size()),
      causes_(problem.options.size()),
      watches_(values_.size()) {
  literals_.reserve(causes_.size());
  std::vector<Literal> any;
  for (int item = 0; item < problem.primary_items; ++item) {
    any.resize(options_of_[item].size());
    std::ranges::transform(options_of_[item], any.begin(), chosen);
    if (any.size() > 1) watch(add_clause(any, 0));
    if (any.size() == 1 && value(any[0]) == 0) assign(any[0], decided);
    if (any.empty()) hopeless_ = true;
  }
  first_learned_ = clauses_.size();
}

inline void Trail::assign(Literal literal, int reason) {
  values_[literal] = 1;
  values_[opposite(literal)] = -1;
  causes_[option_of(literal)] = {level(), reason};
  literals_.push_back(literal);
}

void Trail::decide(Literal literal) {
  level_starts_.push_back(literals_.size());
  assign(literal, decided);
}

std::span<const Literal> Trail::propagate() {
  while (propagated_ < literals_.size()) {
    const Literal literal = literals_[propagated_++];
    const bool is_choice = literal == chosen(option_of(literal));
    if ((is_choice && !rule_out_rivals(option_of(literal))) || !visit_watches(opposite(literal))) {
      return conflict_;
    }
  }
  return {};
}

inline bool Trail::rule_out_rivals(int option) {
  const Literal reason = opposite(chosen(option));
  for (const int item : items_of_[option]) {
    for (const int rival : options_of_[item]) {
      const Literal out = opposite(chosen(rival));
      if (value(out) > 0 || rival == option) continue;
      if (value(out) < 0) {
        conflict_ = {reason, out};
        return false;
      }
      assign(out, reason);
    }
  }
  return true;
}

inline bool Trail::visit_watches(Literal falsified) {
  std::vector<Watch>& watches = watches_[falsified];
  const std::int8_t* const values = values_.data();
  auto kept = watches.begin();
  const auto end = watches.end();
  for (auto next = kept; next != end;) {
    const Watch watch = *kept++ = *next++;
    if (values[watch.blocker] > 0) continue;
    Literal* const literals = &clauses_[watch.clause];
    const Literal other = literals[0] ^ literals[1] ^ falsified;
    kept[-1].blocker = other;
    if (values[other] > 0) continue;
    Literal* const last = literals + literals[size_field];
    Literal* free = literals + 2;
    while (free != last && values[*free] < 0) {
      ++free;
    }
    if (free != last && values[*free] > 0) {
      kept[-1].blocker = *free;
      continue;
    }
    literals[0] = other;
    literals[1] = falsified;
    if (free != last) {
      std::swap(literals[1], *free);
      watches_[literals[1]].push_back({other, watch.clause});
      --kept;
    } else if (values[other] == 0) {
      assign(other, ~watch.clause);
    } else {
      conflict_.assign(literals, last);
      literals[used_field] = 1;
      watches.erase(kept, next);
      return false;
    }
  }
  watches.erase(kept, end);
  return true;
}

void Trail::undo_to(int level) {
  if (level >= this->level()) return;
  propagated_ = level_starts_[level];
  for (const Literal literal : literals().subspan(propagated_)) {
    values_[literal] = 0;
    values_[opposite(literal)] = 0;
  }
  literals_.resize(propagated_);
  level_starts_.resize(level);
}

int Trail::add_clause(std::span<const Literal> literals, int glue) {
  clauses_.insert(clauses_.end(), {1, glue, static_cast<int>(literals.size())});
  const int place = static_cast<int>(clauses_.size());
  clauses_.insert(clauses_.end(), literals.begin(), literals.end());
  return place;
}

void Trail::watch(int place) {
  if (clause(place).size() < 2) return;
  watches_[clauses_[place]].push_back({clauses_[place + 1], place});
  watches_[clauses_[place + 1]].push_back({clauses_[place], place});
}

void Trail::learn(std::span<const Literal> literals, int glue) {
  const int place = add_clause(literals, glue);
  watch(place);
  assign(literals[0], ~place);
}

void Trail::note_use(int option) {
  const int reason = causes_[option].reason;
  if (reason < decided) clauses_[~reason + used_field] = 1;
}

bool Trail::is_reason(int place) const {
  return value(clauses_[place]) > 0 && causes_[option_of(clauses_[place])].reason == ~place;
}

void Trail::forget() {
  constexpr int glue_always_kept = 2;
  std::vector<int> places;
  std::vector<int> idle_glues;
  const auto is_idle = [&](int place) {
    return clauses_[place + used_field] == 0 && clauses_[place + glue_field] > glue_always_kept &&
           !is_reason(place);
  };
  for (std::size_t at = first_learned_; at < clauses_.size();) {
    places.push_back(static_cast<int>(at) + header_size);
    if (is_idle(places.back())) idle_glues.push_back(clauses_[places.back() + glue_field]);
    at = places.back() + clause(places.back()).size();
  }
  std::ranges::sort(idle_glues);
  const int worst_kept = idle_glues.empty() ? 0 : idle_glues[idle_glues.size() / 4] - 1;

  for (std::vector<Watch>& watches : watches_) {
    std::erase_if(watches,
                  [&](Watch each) { return std::cmp_greater(each.clause, first_learned_); });
  }
  int end = static_cast<int>(first_learned_);
  for (const int place : places) {
    if (is_idle(place) && clauses_[place + glue_field] > worst_kept) continue;
    const int moved = end + header_size;
    if (is_reason(place)) causes_[option_of(clauses_[place])].reason = ~moved;
    clauses_[place + used_field] = 0;
    const int size = header_size + clauses_[place + size_field];
    if (moved != place) std::copy_n(&clauses_[place - header_size], size, &clauses_[end]);
    end += size;
    watch(moved);
  }
  clauses_.resize(end);
}

}  // namespace puzzlesmith::search::learning
