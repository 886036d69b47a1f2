#pragma once

// Changing problems and making new ones. Results depend only on the input and the seed.

#include <string>
#include <vector>

#include "puzzlesmith/chess/solve.h"

namespace puzzlesmith::chess {

struct Economy {
  /// Nothing else is filled in unless it is `sound`.
  Verdict verdict = Verdict::unknown;
  Cutoff cutoff = Cutoff::none;
  /// Without any one of these men, every part is still sound and has no new solution.
  std::vector<Square> needless{};
};

[[nodiscard]] Economy find_needless(const Problem& problem, const Budget& budget = {});

/// Here `needless` has men that can all go together, after which no more can.
[[nodiscard]] Economy minimize(const Problem& problem, std::uint64_t seed = 0,
                               const Budget& budget = {});

/// A sound problem that differs from another by one man: removed, added, moved or replaced.
struct Suggestion {
  Problem problem{};
  std::optional<Square> emptied{};
  std::optional<Square> filled{};
};

struct Repair {
  /// Of the problem as it was given.
  Verdict verdict = Verdict::unknown;
  Cutoff cutoff = Cutoff::none;
  /// The most economical first. Each keeps the intended keys or, if none is named, some old ones.
  std::vector<Suggestion> suggestions{};
};

[[nodiscard]] Repair repair(const Problem& problem, std::size_t most_suggestions = 5,
                            const Budget& budget = {});

struct Design {
  /// Play with a defence, in two or three moves.
  Stipulation stipulation{};
  /// All are used. There must be one king of each colour.
  std::vector<Piece> material{};
};

struct Composition {
  /// Nothing if none was found, or after a cutoff.
  std::optional<Problem> problem{};
  Cutoff cutoff = Cutoff::none;
};

/// Throws std::invalid_argument, with the reason, for a design that is not as described.
[[nodiscard]] Composition generate(const Design& design, std::uint64_t seed,
                                   const Budget& budget = {});

}  // namespace puzzlesmith::chess
