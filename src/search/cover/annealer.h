#pragma once

// Local search, for large problems whose solutions complete search cannot find. It can never show
// that there is none.
//
// The state is a partial cover with no overlap. A move puts in a random option of an uncovered
// item, and throws out those in its way. One that throws out at most one is always made, so gaps
// wander until they meet and close. One that throws out two is made rarely, and that chance is the
// temperature. There is a narrow best range for it, just below where the cover melts, so the chance
// falls through that range again and again, more slowly each time.

#include <cstdint>
#include <optional>
#include <vector>

#include "search/cover/problem.h"

namespace puzzlesmith::search {

class Annealer {
 public:
  /// Uses only the `open` options, to cover the primary items that they have.
  Annealer(const CoverProblem& problem, std::vector<int> open);

  /// Tries at most so many moves, and returns a cover if it comes upon one.
  [[nodiscard]] std::optional<std::vector<int>> run(std::uint64_t moves);

 private:
  void try_move(std::uint32_t threshold);
  void put_in(int option);
  void throw_out(int option);
  [[nodiscard]] double chance_of_two() const;
  [[nodiscard]] std::uint64_t random_bits();

  int primary_items_;
  /// The problem's number for each of ours.
  std::vector<int> open_;
  Lists items_of_;
  Lists options_of_;
  /// For each item, the option that covers it.
  std::vector<int> owners_;
  std::vector<int> uncovered_;
  std::vector<int> places_;
  double melting_chance_ = 0;
  std::uint64_t cycle_moves_ = 0;
  std::uint64_t moves_in_cycle_ = 0;
  std::uint64_t random_state_ = 0x9E3779B97F4A7C15;
};

}  // namespace puzzlesmith::search
