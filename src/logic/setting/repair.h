#pragma once

#include <optional>

#include "core/meter.h"
#include "logic/engine/rules.h"

namespace puzzlesmith::logic {

struct RepairPlan {
  std::optional<Solution> intended{};
  /// Clues that must not be dropped.
  Selection kept{};
  std::uint64_t seed = 0;
  std::uint64_t effort = 1;
};

/// Two items that go together.
using Link = std::pair<Item, Item>;

struct Repair {
  /// `unique` if there is a repair.
  Verdict verdict = Verdict::unknown;
  Selection dropped{};
  std::vector<Link> added{};
  bool fewest_dropped = false;
  bool smallest = false;
};

/// Drops the fewest clues that leave a solution, and then adds the fewest links that leave one.
[[nodiscard]] Repair find_repair(const Puzzle& puzzle, const RepairPlan& plan, Meter& meter);

}  // namespace puzzlesmith::logic
