#include "search/cover/sat.h"

#include <cadical.hpp>

#include "search/cover/clauses.h"

namespace puzzlesmith::search {
namespace {

constexpr int satisfiable = 10;

class Watchman : public CaDiCaL::Terminator {
 public:
  Watchman(CaDiCaL::Solver& solver, const CoverGoal& goal, Tally& tally)
      : solver_(solver), goal_(goal), tally_(tally) {
    solver_.connect_terminator(this);
  }
  Watchman(const Watchman&) = delete;
  Watchman& operator=(const Watchman&) = delete;
  ~Watchman() override { solver_.disconnect_terminator(); }

  bool terminate() override { return !goal_.may_go_on(tally_); }

 private:
  CaDiCaL::Solver& solver_;
  const CoverGoal& goal_;
  Tally& tally_;
};

void add_clause(CaDiCaL::Solver& solver, std::span<const int> literals) {
  for (const int literal : literals) {
    solver.add(literal);
  }
  solver.add(0);
}

}  // namespace

SatCover::SatCover(const CoverProblem& problem)
    : solver_(std::make_unique<CaDiCaL::Solver>()), options_(problem.options.size()) {
  solver_->set("quiet", 1);
  last_variable_ =
      for_each_clause(problem, [&](std::span<const int> clause) { add_clause(*solver_, clause); });
}

SatCover::~SatCover() = default;

Tally SatCover::search(const CoverGoal& goal, std::span<const int> required,
                       std::span<const int> forbidden) {
  Tally tally;
  const Watchman watchman(*solver_, goal, tally);
  // The clauses that rule out solutions already found hold only while this variable is assumed.
  const int listing = goal.limit > 1 ? ++last_variable_ : 0;
  std::vector<int> chosen;
  std::vector<int> not_again;
  while (goal.may_go_on(tally)) {
    if (listing != 0) solver_->assume(listing);
    for (const int option : required) {
      solver_->assume(option + 1);
    }
    for (const int option : forbidden) {
      solver_->assume(-option - 1);
    }
    if (solver_->solve() != satisfiable) break;
    chosen.clear();
    not_again = {-listing};
    for (int option = 0; option < options_; ++option) {
      if (solver_->val(option + 1) < 0) continue;
      chosen.push_back(option);
      not_again.push_back(-option - 1);
    }
    if (!goal.record(chosen, tally)) break;
    add_clause(*solver_, not_again);
  }
  if (listing != 0) add_clause(*solver_, std::vector{-listing});
  tally.cut_short = tally.cut_short && tally.solutions < goal.limit;
  return tally;
}

}  // namespace puzzlesmith::search
