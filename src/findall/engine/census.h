#pragma once

// Counts and lists solutions, each by itself or up to symmetry.

#include <cstdint>
#include <functional>
#include <span>

#include "core/shares.h"
#include "findall/engine/symmetry.h"
#include "puzzlesmith/count.h"

namespace puzzlesmith::findall {

/// Takes a solution, and says whether it wants more.
using Visit = std::function<bool(std::span<const int>)>;

/// A meter that has run out gives `unknown`, since the symmetries may then be missing.
struct Census {
  const Cover& cover;
  /// Unless it counts distinct solutions, these only save time, and may be left out.
  const Symmetries& symmetries;
  /// Solutions that a symmetry makes into each other count as one.
  bool is_distinct = false;

  /// On all the threads of the meter's budget.
  [[nodiscard]] Count count(std::uint64_t limit, Meter& meter) const;
  /// The shares add up to the count. They depend on the cover and the symmetries alone.
  [[nodiscard]] Count count_share(Share share, std::uint64_t limit, Meter& meter) const;
  /// In an order that depends on the cover alone.
  [[nodiscard]] Count list(const Visit& visit, Meter& meter) const;
  [[nodiscard]] Estimate estimate(std::uint64_t seed, Meter& meter) const;

  /// The same for all solutions that count as one.
  [[nodiscard]] Selection identity_of(std::span<const int> solution) const;
};

}  // namespace puzzlesmith::findall
