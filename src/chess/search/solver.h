#pragma once

// Finds all the solutions of one part, sharing its first moves among threads.

#include "chess/search/battle.h"
#include "chess/search/engine.h"
#include "chess/search/lines.h"
#include "puzzlesmith/chess/solve.h"

namespace puzzlesmith::chess {

struct Found {
  /// Only the key, where there is a defence.
  Line line;
  int length;
};

struct Findings {
  Count count{};
  /// Shortest first, and then in the order of `sorted_moves`.
  std::vector<Found> listed{};
};

class Solver {
 public:
  /// The meter must outlive it.
  Solver(const Position& start, const Stipulation& stipulation, Meter& meter);

  /// After a cutoff, it gives what was found.
  [[nodiscard]] Findings find(const Options& options, Engine engine = Engine::automatic);

  /// For further questions about play with a defence. It knows what `find` has learnt.
  [[nodiscard]] Battle& battle() { return battle_; }
  [[nodiscard]] const Position& start() const { return start_; }
  [[nodiscard]] const Stipulation& stipulation() const { return stipulation_; }

 private:
  [[nodiscard]] Findings find_keys(const Options& options, Engine engine);
  [[nodiscard]] Findings find_lines(const Options& options);

  Position start_;
  Stipulation stipulation_;
  Meter& meter_;
  std::size_t bytes_;
  Table table_;
  Battle battle_;
};

}  // namespace puzzlesmith::chess
