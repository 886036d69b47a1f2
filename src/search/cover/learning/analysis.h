#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "search/cover/learning/activity.h"
#include "search/cover/learning/trail.h"

namespace puzzlesmith::search::learning {

/// Turns a conflict into a clause with one literal from the last level (the first unique
/// implication point), and drops the literals that the others imply.
class Analysis {
 public:
  Analysis(Trail& trail, Activity& activity, int options)
      : trail_(trail), activity_(activity), marks_(options), level_stamps_(options + 1) {}

  /// The conflict must have a literal from the last level.
  void run(std::span<const Literal> conflict);

  /// In the order that Trail::learn wants.
  [[nodiscard]] std::span<const Literal> clause() const { return clause_; }
  [[nodiscard]] int glue() const { return glue_; }
  /// The level at which the clause forces its first literal.
  [[nodiscard]] int back_level() const {
    return clause_.size() > 1 ? trail_.level_of(option_of(clause_[1])) : 0;
  }

 private:
  enum class Mark : std::uint8_t { none, implied, needed };

  /// Returns how many are new and from the last level.
  int add(std::span<const Literal> literals);
  [[nodiscard]] bool follows(int option, int depth);

  Trail& trail_;
  Activity& activity_;
  std::vector<Mark> marks_;
  std::vector<int> marked_;
  /// The last run whose clause had the level.
  std::vector<std::uint64_t> level_stamps_;
  std::uint64_t stamp_ = 0;
  std::vector<Literal> clause_;
  int glue_ = 0;
};

}  // namespace puzzlesmith::search::learning
