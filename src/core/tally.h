#pragma once

#include <cstdint>

namespace puzzlesmith {

/// What an engine found.
struct Tally {
  /// Never above the limit asked for.
  std::uint64_t solutions = 0;
  /// The search neither ended nor reached its limit, so `solutions` is only a lower bound.
  bool cut_short = false;
};

}  // namespace puzzlesmith
