#include "search/cover/sat.h"

#include "search/cover/clauses.h"

namespace puzzlesmith::search {

SatCover::SatCover(const CoverProblem& problem, Meter* meter) : options_(problem.options.size()) {
  constexpr unsigned clauses_between_polls = 1 << 15;
  unsigned clauses = 0;
  last_variable_ = for_each_clause(problem, [&](std::span<const int> clause) {
    if (!is_loaded_) return;
    oracle_.add(clause);
    is_loaded_ = meter == nullptr || ++clauses % clauses_between_polls != 0 || meter->poll();
  });
}

Tally SatCover::search(const CoverGoal& goal, std::span<const int> required,
                       std::span<const int> forbidden) {
  if (!is_loaded_) return {.cut_short = true};
  // The clauses that rule out solutions already found hold only while this variable is assumed.
  const int listing = goal.limit > 1 ? ++last_variable_ : 0;
  std::vector<int> assumptions;
  if (listing != 0) assumptions.push_back(listing);
  for (const int option : required) {
    assumptions.push_back(option + 1);
  }
  for (const int option : forbidden) {
    assumptions.push_back(-option - 1);
  }
  Tally tally;
  Verdict verdict = Verdict::unknown;
  std::vector<int> chosen;
  std::vector<int> not_again;
  while ((verdict = oracle_.solve(goal.meter, assumptions)) == Verdict::solvable) {
    chosen.clear();
    not_again = {-listing};
    const std::vector<bool> model = oracle_.model(options_);
    for (int option = 0; option < options_; ++option) {
      if (!model[option]) continue;
      chosen.push_back(option);
      not_again.push_back(-option - 1);
    }
    if (!goal.record(chosen, tally)) break;
    oracle_.add(not_again);
  }
  if (listing != 0) oracle_.add(std::vector{-listing});
  if (verdict == Verdict::unknown) tally.cut_short = true;
  return tally;
}

}  // namespace puzzlesmith::search
