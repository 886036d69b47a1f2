#include "search/sat/oracle.h"

#include <algorithm>
#include <cadical.hpp>

namespace puzzlesmith::search {
namespace {

constexpr int satisfiable = 10;
constexpr int unsatisfiable = 20;

class Watchman : public CaDiCaL::Terminator {
 public:
  Watchman(CaDiCaL::Solver& solver, Meter* meter) : solver_(solver), meter_(meter) {
    solver_.connect_terminator(this);
  }
  Watchman(const Watchman&) = delete;
  Watchman& operator=(const Watchman&) = delete;
  ~Watchman() override { solver_.disconnect_terminator(); }

  bool terminate() override { return meter_ != nullptr && !meter_->poll(); }

 private:
  CaDiCaL::Solver& solver_;
  Meter* meter_;
};

}  // namespace

Oracle::Oracle() : solver_(std::make_unique<CaDiCaL::Solver>()) {
  solver_->set("quiet", 1);
}

Oracle::Oracle(const Formula& formula) : Oracle() {
  for (std::size_t clause = 0; clause < formula.clauses(); ++clause) {
    add(formula[clause]);
  }
}

Oracle::~Oracle() = default;

void Oracle::add(std::span<const int> clause) {
  for (const int literal : clause) {
    solver_->add(literal);
  }
  solver_->add(0);
}

void Oracle::limit_conflicts(int conflicts) {
  solver_->limit("conflicts", conflicts);
}

Verdict Oracle::solve(Meter* meter, std::span<const int> assumptions) {
  Watchman watchman(*solver_, meter);
  if (watchman.terminate()) return Verdict::unknown;
  for (const int literal : assumptions) {
    solver_->assume(literal);
  }
  const int answer = solver_->solve();
  if (answer == satisfiable) return Verdict::solvable;
  return answer == unsatisfiable ? Verdict::none : Verdict::unknown;
}

std::vector<bool> Oracle::model(int variables) const {
  std::vector<bool> values(variables);
  const int mentioned = std::min(variables, solver_->vars());
  for (int variable = 1; variable <= mentioned; ++variable) {
    values[variable - 1] = solver_->val(variable) > 0;
  }
  return values;
}

bool Oracle::blames(int assumption) const {
  return solver_->failed(assumption);
}

}  // namespace puzzlesmith::search
