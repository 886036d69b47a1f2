#pragma once

// Finds all the solutions of one part, sharing its first moves among threads.

#include "chess/search/battle.h"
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
  std::uint64_t nodes = 0;
};

class Solver {
 public:
  /// The meter must outlive it.
  Solver(const Position& start, const Stipulation& stipulation, Meter& meter);

  /// After a cutoff, it gives what was found.
  [[nodiscard]] Findings find(const Options& options);

  /// For further questions about play with a defence. It knows what `find` has learnt.
  [[nodiscard]] Battle& battle() { return battle_; }
  [[nodiscard]] const Position& start() const { return start_; }
  [[nodiscard]] const Stipulation& stipulation() const { return stipulation_; }

 private:
  [[nodiscard]] Findings find_keys(const Options& options);
  [[nodiscard]] Findings find_lines(const Options& options);
  /// Runs `work` for each worker. False if the budget ran out.
  bool share_out(std::size_t workers, const std::function<void(std::size_t)>& work);

  Position start_;
  Stipulation stipulation_;
  Meter& meter_;
  std::size_t bytes_;
  Table table_;
  Battle battle_;
};

}  // namespace puzzlesmith::chess
