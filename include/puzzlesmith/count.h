#pragma once

#include <cstdint>
#include <limits>

#include "puzzlesmith/verdict.h"

namespace puzzlesmith {

inline constexpr std::uint64_t unlimited = std::numeric_limits<std::uint64_t>::max();

/// The solutions that a search found. Unless it is exact, there may be more.
struct Count {
  std::uint64_t solutions = 0;
  /// The search stopped because it had as many as were asked for.
  bool at_limit = false;
  Cutoff cutoff = Cutoff::none;

  [[nodiscard]] constexpr bool is_exact() const { return !at_limit && cutoff == Cutoff::none; }

  /// It takes a limit of 2 or more to tell `unique` from `multiple`.
  [[nodiscard]] constexpr Verdict verdict() const {
    if (solutions > 1) return Verdict::multiple;
    if (!is_exact()) return Verdict::unknown;
    return solutions == 1 ? Verdict::unique : Verdict::none;
  }

  friend bool operator==(const Count&, const Count&) = default;
};

/// A number of solutions found by sampling or, where that is quick, by counting.
struct Estimate {
  /// The share of seeds for which the interval holds the true count.
  static constexpr double confidence = 0.99;

  long double solutions = 0;
  long double low = 0;
  long double high = std::numeric_limits<long double>::infinity();
  bool exact = false;
  /// After a cutoff only `low` is known.
  Cutoff cutoff = Cutoff::none;
};

}  // namespace puzzlesmith
