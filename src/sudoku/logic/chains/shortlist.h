#pragma once

#include <algorithm>
#include <cstdint>
#include <limits>
#include <optional>
#include <span>
#include <tuple>
#include <vector>

#include "sudoku/logic/chains/tracer.h"

namespace puzzlesmith::sudoku::logic {

/// How chains prove something. Of two that weigh the same, the earlier form is preferred.
enum class Form {
  /// A candidate leads to the same fact whether it is true or false.
  either_way,
  one_digit,
  two_digit_cells,
  mixed,
  /// Each option of an item leads to the same fact.
  cell,
  region,
  contradiction,
};

struct Argument {
  int rating;
  int weight;
  Form form;
  Technique technique;
  /// A fact, or `none` for a cycle.
  int conclusion;
  /// The item whose options are tried, or `none`.
  int item = none;
  /// Where the last nodes of its chains, and then a cycle's victims, are in the shortlist's pool.
  int first = 0;
  int ends = 0;
  int victims = 0;
};

/// What a chain's weight adds to its rating: a tenth each time that it grows by about 1.4.
[[nodiscard]] constexpr int rating_for_weight(int weight) {
  int added = 0;
  for (int ceiling = 4; weight - 2 > ceiling; ++added) {
    ceiling = added % 2 == 0 ? ceiling / 2 * 3 : ceiling / 3 * 4;
  }
  return added;
}

/// The best argument found for each conclusion, or just the best of all. Ties go to the first.
class Shortlist {
 public:
  explicit Shortlist(const Geometry& geometry) : slots_(truth(geometry.candidate_bound()), none) {}

  void reset(bool only_best, std::optional<Technique> barred) {
    for (const Argument& argument : arguments_) {
      slot(argument.conclusion) = none;
    }
    only_best_ = only_best;
    barred_ = barred;
    arguments_.clear();
    pool_.clear();
  }

  /// Among arguments with one base rating, a heavier one than this is of no use.
  [[nodiscard]] int most_weight(int conclusion) {
    const int held = slot(conclusion);
    return held == none ? std::numeric_limits<int>::max() : arguments_[held].weight;
  }

  void add(Argument argument, std::span<const int> ends, std::span<const int> victims = {}) {
    if (argument.technique == barred_) return;
    int& held = slot(argument.conclusion);
    argument.first = static_cast<int>(pool_.size());
    argument.ends = static_cast<int>(ends.size());
    argument.victims = static_cast<int>(victims.size());
    if (held == none || (argument.conclusion == none && !only_best_)) {
      held = static_cast<int>(arguments_.size());
      arguments_.push_back(argument);
    } else if (rank(argument) < rank(arguments_[held])) {
      arguments_[held] = argument;
    } else {
      return;
    }
    pool_.insert(pool_.end(), ends.begin(), ends.end());
    pool_.insert(pool_.end(), victims.begin(), victims.end());
  }

  /// Best first. Nothing more may be added.
  [[nodiscard]] std::span<const Argument> sorted() {
    std::ranges::sort(arguments_, {}, rank);
    return arguments_;
  }
  [[nodiscard]] std::span<const int> ends_of(const Argument& argument) const {
    return std::span(pool_).subspan(argument.first, argument.ends);
  }
  [[nodiscard]] std::span<const int> victims_of(const Argument& argument) const {
    return std::span(pool_).subspan(argument.first + argument.ends, argument.victims);
  }

 private:
  static std::tuple<int, int, Form, int> rank(const Argument& argument) {
    return {argument.rating, argument.weight, argument.form, argument.first};
  }
  int& slot(int conclusion) {
    return only_best_ || conclusion == none ? slots_.back() : slots_[conclusion];
  }

  bool only_best_ = false;
  std::optional<Technique> barred_;
  std::vector<Argument> arguments_;
  std::vector<int> slots_;
  std::vector<int> pool_;
};

}  // namespace puzzlesmith::sudoku::logic
