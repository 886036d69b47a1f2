#include "search/cover/learning/analysis.h"

#include <algorithm>

namespace puzzlesmith::search::learning {

void Analysis::run(std::span<const Literal> conflict) {
  ++stamp_;
  glue_ = 0;
  clause_.assign(1, 0);
  auto latest = trail_.literals().end();
  for (int open = add(conflict);; open += add(trail_.reason_for(option_of(*latest)))) {
    do {
      --latest;
    } while (marks_[option_of(*latest)] == Mark::none);
    if (--open == 0) break;
    trail_.note_use(option_of(*latest));
  }
  clause_[0] = opposite(*latest);

  const auto needless = [&](Literal literal) { return follows(option_of(literal), 0); };
  clause_.erase(std::remove_if(clause_.begin() + 1, clause_.end(), needless), clause_.end());
  if (clause_.size() > 1) {
    const auto level_of = [&](Literal literal) { return trail_.level_of(option_of(literal)); };
    std::iter_swap(&clause_[1],
                   std::ranges::max_element(clause_.begin() + 1, clause_.end(), {}, level_of));
  }
  for (const int option : marked_) {
    marks_[option] = Mark::none;
  }
  marked_.clear();
}

int Analysis::add(std::span<const Literal> literals) {
  int latest = 0;
  for (const Literal literal : literals) {
    const int option = option_of(literal);
    const int level = trail_.level_of(option);
    if (level == 0 || marks_[option] != Mark::none) continue;
    marks_[option] = Mark::implied;
    marked_.push_back(option);
    activity_.bump(option);
    if (level == trail_.level()) {
      ++latest;
      continue;
    }
    clause_.push_back(literal);
    if (level_stamps_[level] != stamp_) ++glue_;
    level_stamps_[level] = stamp_;
  }
  return latest;
}

bool Analysis::follows(int option, int depth) {
  constexpr int deepest = 100;
  const int level = trail_.level_of(option);
  if (level == 0) return true;
  if (depth > 0 && marks_[option] != Mark::none) return marks_[option] == Mark::implied;
  if (trail_.is_decision(option) || level_stamps_[level] != stamp_ || depth == deepest)
    return false;
  const bool implied = std::ranges::all_of(trail_.reason_for(option), [&](Literal literal) {
    return follows(option_of(literal), depth + 1);
  });
  if (depth > 0) {
    marks_[option] = implied ? Mark::implied : Mark::needed;
    marked_.push_back(option);
  }
  return implied;
}

}  // namespace puzzlesmith::search::learning
