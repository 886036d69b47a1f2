#include "variant/solve/solver.h"

#include <utility>

#include "variant/solve/search.h"

namespace puzzlesmith::variant {

struct Solver::Parts {
  explicit Parts(const Puzzle& puzzle) : network(puzzle), search(network) {}

  Network network;
  Search search;
};

Solver::Solver(const Puzzle& puzzle) : parts_(std::make_unique<Parts>(puzzle)) {}
Solver::Solver(Solver&& other) noexcept = default;
Solver& Solver::operator=(Solver&& other) noexcept = default;
Solver::~Solver() = default;

Outcome Solver::search(const Query& query, Meter& meter) {
  Search& search = parts_->search;
  search.forget(query.seed);
  search.start(query.start);
  Outcome outcome{.cut_short = !meter.poll()};
  std::uint64_t unreported = 0;
  while (!outcome.cut_short && outcome.solutions < query.limit) {
    const Search::Event event = search.advance(query.guesses);
    if (event == Search::Event::end) break;
    if (event != Search::Event::solution) {
      outcome.cut_short =
          event == Search::Event::out_of_guesses || !meter.poll(std::exchange(unreported, 0));
      continue;
    }
    ++outcome.solutions;
    ++unreported;
    if (outcome.examples.size() < 2) outcome.examples.push_back(search.solution());
    outcome.cut_short = query.visit && !query.visit(search.solution());
  }
  meter.add(unreported);
  outcome.guesses = search.guesses();
  return outcome;
}

}  // namespace puzzlesmith::variant
