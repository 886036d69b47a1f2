#pragma once

// The choices made so far and all that follows from them. "At most one" is never spelled out as
// clauses: choosing an option walks its items and rules their other options out. "At least one",
// and what has been learned, are clauses with two watched literals.

#include <cstdint>
#include <span>
#include <vector>

#include "search/cover/problem.h"

namespace puzzlesmith::search::learning {

/// Twice an option if it is chosen, and one more if it is ruled out.
using Literal = int;

constexpr Literal chosen(int option) {
  return 2 * option;
}

constexpr int option_of(Literal literal) {
  return literal >> 1;
}

constexpr Literal opposite(Literal literal) {
  return literal ^ 1;
}

class Trail {
 public:
  explicit Trail(const CoverProblem& problem);

  /// 1, 0 or -1.
  [[nodiscard]] int value(Literal literal) const { return values_[literal]; }
  [[nodiscard]] int level() const { return static_cast<int>(level_starts_.size()); }
  [[nodiscard]] int level_of(int option) const { return causes_[option].level; }
  [[nodiscard]] std::span<const Literal> literals() const { return literals_; }
  /// Where a level's decision is among the literals. Levels count from 1.
  [[nodiscard]] std::size_t start_of(int level) const { return level_starts_[level - 1]; }
  [[nodiscard]] bool is_decision(int option) const { return causes_[option].reason == decided; }

  /// The false literals that forced an option's value.
  [[nodiscard]] std::span<const Literal> reason_for(int option) const {
    const Cause& cause = causes_[option];
    if (cause.reason >= 0) return {&cause.reason, 1};
    return clause(~cause.reason).subspan(1);
  }

  void decide(Literal literal);
  /// Returns false literals of which one must hold, or nothing if there is no conflict.
  [[nodiscard]] std::span<const Literal> propagate();
  [[nodiscard]] bool is_hopeless() const { return hopeless_; }
  void undo_to(int level);

  /// Adds a clause whose first literal is open and whose others are false, the latest second, and
  /// makes the first hold. `glue` is the number of levels in it.
  void learn(std::span<const Literal> literals, int glue);
  void note_use(int option);
  /// Forgets most of the learned clauses that have lain unused since the last time.
  void forget();

 private:
  /// A literal if one alone forced the value. Else the complement of a clause's place.
  struct Cause {
    int level;
    int reason;
  };

  struct Watch {
    /// Another literal of the clause. While it holds, the clause need not be read.
    Literal blocker;
    int clause;
  };

  // A clause's place is that of its first literal. These come before it.
  static constexpr int size_field = -1;
  static constexpr int glue_field = -2;
  static constexpr int used_field = -3;
  static constexpr int header_size = 3;
  static constexpr int decided = ~0;

  [[nodiscard]] std::span<const Literal> clause(int place) const {
    return {&clauses_[place], static_cast<std::size_t>(clauses_[place + size_field])};
  }
  void assign(Literal literal, int reason);
  int add_clause(std::span<const Literal> literals, int glue);
  void watch(int place);
  [[nodiscard]] bool rule_out_rivals(int option);
  [[nodiscard]] bool visit_watches(Literal falsified);
  [[nodiscard]] bool is_reason(int place) const;

  const Lists& items_of_;
  Lists options_of_;
  std::vector<std::int8_t> values_;
  std::vector<Cause> causes_;
  std::vector<Literal> literals_;
  std::vector<std::size_t> level_starts_;
  std::size_t propagated_ = 0;
  std::vector<int> clauses_;
  std::size_t first_learned_ = 0;
  std::vector<std::vector<Watch>> watches_;
  std::vector<Literal> conflict_;
  bool hopeless_ = false;
};

}  // namespace puzzlesmith::search::learning
