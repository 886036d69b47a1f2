#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <vector>

#include "core/meter.h"
#include "puzzlesmith/variant/solve.h"
#include "variant/puzzle.h"

namespace puzzlesmith::variant {

/// A question to a solver.
struct Query {
  /// The digits allowed in each cell: `starting_candidates(puzzle)`, less any that are forbidden.
  Candidates start{};
  std::uint64_t limit = 2;
  /// The search gives up after so many guesses, at the same point on every machine.
  std::uint64_t guesses = unlimited;
  /// With a seed, digits are tried in a random order, which gives a random solution.
  std::optional<std::uint64_t> seed{};
  /// Sees each solution, and returns whether to go on.
  std::function<bool(const Grid&)> visit{};
};

struct Outcome {
  std::uint64_t solutions = 0;
  /// The meter, `guesses` or `visit` ended the search, so `solutions` is only a lower bound.
  bool cut_short = false;
  std::uint64_t guesses = 0;
  /// The first two solutions, or as many as were found.
  std::vector<Grid> examples{};
};

/// A puzzle's regions and constraints, made ready for many searches on one thread. It does not
/// read givens or pencil marks, which come with each query. An outcome depends only on its query.
class Solver {
 public:
  explicit Solver(const Puzzle& puzzle);
  Solver(Solver&& other) noexcept;
  Solver& operator=(Solver&& other) noexcept;
  ~Solver();

  [[nodiscard]] Outcome search(const Query& query, Meter& meter);

 private:
  struct Parts;
  std::unique_ptr<Parts> parts_;
};

/// A count, with the first two solutions that were found.
struct Counted {
  Count count{};
  std::vector<Grid> examples{};
};

/// Counts up to a limit. A hard count is shared among the budget's threads, which changes only
/// which examples are found.
[[nodiscard]] Counted count_solutions(const Puzzle& puzzle, std::uint64_t limit, Meter& meter);

[[nodiscard]] TrueCandidates true_candidates(const Puzzle& puzzle, Meter& meter);

[[nodiscard]] Estimate estimate_solutions(const Puzzle& puzzle, std::uint64_t seed, Meter& meter);

}  // namespace puzzlesmith::variant
