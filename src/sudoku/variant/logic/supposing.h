#pragma once

// Supposing a candidate, and following singles and demands until something breaks.

#include <optional>

#include "core/meter.h"
#include "variant/logic/demands.h"
#include "variant/logic/logic.h"

namespace puzzlesmith::variant {

/// One thing to look at.
struct Move {
  enum Kind { cell, house, demand };

  Kind kind = cell;
  int index = 0;
  /// The one whose places in the house are looked at.
  int digit = 0;

  friend bool operator==(const Move&, const Move&) = default;
};

/// A position that is being worked on.
class Sketch {
 public:
  enum class Effect { none, progress, broken };

  /// A filled cell's candidate is its digit, which its peers must lack.
  Sketch(Demands& demands, Grid grid, Candidates candidates)
      : demands_(&demands), grid_(std::move(grid)), candidates_(std::move(candidates)) {}

  [[nodiscard]] const Grid& grid() const { return grid_; }
  [[nodiscard]] const Candidates& candidates() const { return candidates_; }
  [[nodiscard]] Demands& demands() const { return *demands_; }
  /// In cells that are not filled.
  [[nodiscard]] std::vector<Candidate> open_candidates() const;
  /// What an earlier position had and this one lacks.
  [[nodiscard]] std::vector<Candidate> lost_since(const Candidates& before) const;

  void place(Candidate candidate);
  /// Places a single, or narrows by a demand.
  Effect make(Move move);

 private:
  Demands* demands_;
  Grid grid_;
  Candidates candidates_;
};

/// Candidates that each break the same thing, as soon as their peers lose the digit.
struct Clash {
  Move broken{};
  std::vector<Candidate> candidates{};
};

/// The largest first.
[[nodiscard]] std::vector<Clash> find_clashes(const Sketch& position);

struct Contradiction {
  Candidate supposed{};
  /// None is needless, and the last breaks.
  std::vector<Move> moves{};

  [[nodiscard]] int rating() const;
};

/// A short one. Nothing if there is none, or after a cutoff.
[[nodiscard]] std::optional<Contradiction> find_contradiction(const Sketch& position, Meter& meter);

}  // namespace puzzlesmith::variant
