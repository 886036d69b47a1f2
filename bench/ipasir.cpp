#include "ipasir.h"

#include "process.h"
#include "search/cover/clauses.h"
#include "sudoku/canvas/engines/encoding.h"

namespace puzzlesmith::bench {
namespace {

using namespace sudoku::canvas;

constexpr int satisfiable = 10;

class Ipasir final : public Solver {
 public:
  Ipasir(const std::string& path, Formula formula, const Layout& layout)
      : init_(reinterpret_cast<void* (*)()>(symbol_in(path, "ipasir_init"))),
        add_(reinterpret_cast<void (*)(void*, int)>(symbol_in(path, "ipasir_add"))),
        assume_(reinterpret_cast<void (*)(void*, int)>(symbol_in(path, "ipasir_assume"))),
        solve_(reinterpret_cast<int (*)(void*)>(symbol_in(path, "ipasir_solve"))),
        value_(reinterpret_cast<int (*)(void*, int)>(symbol_in(path, "ipasir_val"))),
        solver_(nullptr, reinterpret_cast<void (*)(void*)>(symbol_in(path, "ipasir_release"))),
        formula_(formula),
        layout_(layout),
        full_(encoded(Digits(layout.cells().size()))) {}

  [[nodiscard]] Tally search(const Query& query) override {
    if (formula_ == Formula::incremental) return search_again(query);
    const Encoding reduced = formula_ == Formula::reduced ? encoded(query.clues) : Encoding{};
    const Encoding& encoding = formula_ == Formula::reduced ? reduced : full_;
    solver_.reset(init_());
    // Units go first, so that the solver can drop the clauses that they satisfy.
    for (int cell = 0; formula_ == Formula::full && cell < std::ssize(query.clues); ++cell) {
      if (query.clues[cell] != 0) add_clause(std::array{variable_of(cell, query.clues[cell])});
    }
    add_clauses(encoding);
    Meter meter(budget_);
    const Tally tally = encoding.answer(
        query, meter, [&](const search::CoverGoal& goal) { return list(encoding, goal); });
    solver_.reset();
    return tally;
  }

 private:
  [[nodiscard]] Encoding encoded(const Digits& clues) const {
    Meter meter(budget_);
    return encode(layout_, {.clues = clues}, meter).value();
  }

  [[nodiscard]] int variable_of(int cell, int digit) const {
    return cell * layout_.digits() + digit;
  }

  void add_clause(std::span<const int> literals) {
    for (const int literal : literals) {
      add_(solver_.get(), literal);
    }
    add_(solver_.get(), 0);
  }

  void add_clauses(const Encoding& encoding) {
    search::for_each_clause(encoding.problem,
                            [&](std::span<const int> clause) { add_clause(clause); });
  }

  Tally list(const Encoding& encoding, const search::CoverGoal& goal) {
    Tally tally;
    while (solve_(solver_.get()) == satisfiable) {
      std::vector<int> chosen;
      std::vector<int> not_again;
      for (int option = 0; option < encoding.problem.options.size(); ++option) {
        if (value_(solver_.get(), option + 1) <= 0) continue;
        chosen.push_back(option);
        not_again.push_back(-option - 1);
      }
      if (!goal.record(chosen, tally)) break;
      add_clause(not_again);
    }
    return tally;
  }

  Tally search_again(const Query& query) {
    if (!solver_) {
      solver_.reset(init_());
      add_clauses(full_);
    }
    for (int cell = 0; cell < std::ssize(query.clues); ++cell) {
      if (query.clues[cell] != 0) assume_(solver_.get(), variable_of(cell, query.clues[cell]));
    }
    for (const auto [cell, digit] : query.bans) {
      assume_(solver_.get(), -variable_of(cell, digit));
    }
    return {.solutions = solve_(solver_.get()) == satisfiable ? 1U : 0U};
  }

  void* (*init_)();
  void (*add_)(void*, int);
  void (*assume_)(void*, int);
  int (*solve_)(void*);
  int (*value_)(void*, int);
  std::unique_ptr<void, void (*)(void*)> solver_;
  Budget budget_;
  Formula formula_;
  const Layout& layout_;
  Encoding full_;
};

}  // namespace

std::unique_ptr<Solver> make_ipasir(const std::string& path, Formula formula,
                                    const Layout& layout) {
  return std::make_unique<Ipasir>(path, formula, layout);
}

std::string name_of_ipasir(const std::string& path) {
  return reinterpret_cast<const char* (*)()>(symbol_in(path, "ipasir_signature"))();
}

}  // namespace puzzlesmith::bench
