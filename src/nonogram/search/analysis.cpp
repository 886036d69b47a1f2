// What the learner makes of a conflict: the clause at the first unique implication point, less the
// options that the others imply.

#include <algorithm>
#include <utility>

#include "nonogram/search/learner.h"

namespace puzzlesmith::nonogram::engine {

void Learner::explain(std::uint32_t time) {
  Note& note = notes_[time];
  if (std::exchange(note.explained, conflicts_) == conflicts_) return;
  const auto [struck, cause] = grid_.trail()[time];
  note.first_reason = reasons_.size();
  if (cause >= 0) {
    blame_.explain(cause, struck, levels_[0], reasons_);
  } else {
    // A clause keeps the option that it chose in front.
    const std::vector<Option>& options = clauses_[-2 - cause].options;
    reasons_.insert(reasons_.end(), options.begin() + 1, options.end());
  }
  note.last_reason = reasons_.size();
}

/// The one option of the present level comes first.
std::vector<Option> Learner::first_cut() {
  std::vector<Option> clause(1);
  int pending = 0;
  const auto take = [&](Option option) {
    Note& note = note_of(option);
    if (note.level == 0 || std::exchange(note.seen, conflicts_) == conflicts_) return;
    note.is_implied = true;
    activity_.bump(static_cast<int>(grid_.spot_of(option)));
    if (note.level == level()) {
      ++pending;
    } else {
      clause.push_back(option);
    }
  };
  std::ranges::for_each(conflict_, take);
  for (std::uint32_t time = notes_.size() - 1;; --time) {
    if (notes_[time].seen != conflicts_) continue;
    if (--pending == 0) {
      clause[0] = grid_.trail()[time].option;
      return clause;
    }
    explain(time);
    std::for_each(reasons_.begin() + notes_[time].first_reason, reasons_.end(), take);
  }
}

/// Whether the clause's options account for all the reasons of this strike.
bool Learner::is_implied(Option option, int depth) {
  const std::uint32_t time = blame_.time_of(option);
  if (depth == 0 || grid_.trail()[time].cause == Grid::assumed) return false;
  explain(time);
  for (auto index = notes_[time].first_reason; index < notes_[time].last_reason; ++index) {
    Note& note = note_of(reasons_[index]);
    if (note.level == 0) continue;
    if (std::exchange(note.seen, conflicts_) != conflicts_) {
      note.is_implied = is_implied(reasons_[index], depth - 1);
    }
    if (!note.is_implied) return false;
  }
  return true;
}

void Learner::learn() {
  constexpr int deepest_look = 3;
  ++conflicts_;
  if (level() == 0) {
    is_exhausted_ = true;
    return;
  }
  reasons_.clear();
  std::vector<Option> clause = first_cut();
  clause.erase(std::remove_if(clause.begin() + 1, clause.end(),
                              [&](Option option) { return is_implied(option, deepest_look); }),
               clause.end());
  std::ranges::sort(clause, std::greater{}, [&](Option option) { return blame_.time_of(option); });
  int glue = 1;
  for (std::size_t index = 1; index < clause.size(); ++index) {
    glue += note_of(clause[index]).level == note_of(clause[index - 1]).level ? 0 : 1;
  }
  const auto seen = static_cast<double>(conflicts_);
  recent_glue_ += (glue - recent_glue_) / std::min(seen, 32.0);
  usual_glue_ += (glue - usual_glue_) / std::min(seen, 4096.0);
  activity_.fade(0.95);

  const Option forced = clause[0];
  back_to(clause.size() == 1 ? 0 : note_of(clause[1]).level);
  grid_.choose(forced,
               clause.size() == 1 ? Grid::assumed : cause_of(attach(std::move(clause), glue)));
}

}  // namespace puzzlesmith::nonogram::engine
