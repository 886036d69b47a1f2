#pragma once

// Quick looks at sets, for those who watch them and need no more than a part.

#include <optional>
#include <string>
#include <vector>

#include "core/breeding/set.h"
#include "store/database.h"

namespace puzzlesmith::store {

struct SetBrief {
  std::uint64_t id = 0;
  std::string genre{};
  std::string title{};
  std::string saved{};
  SetStatistics statistics{};
};

/// The newest first.
[[nodiscard]] std::vector<SetBrief> briefs_of(Database& database);
[[nodiscard]] std::optional<SetBrief> brief_of(Database& database, std::uint64_t set);

/// Nothing if it has died out.
[[nodiscard]] std::optional<Stage> stage_of(Database& database, std::uint64_t set,
                                            std::uint64_t stage);

/// A stage's place in the family tree, and the first part of its fitness.
struct Kin {
  std::uint64_t id = 0;
  std::uint64_t parent = 0;
  double found_at = 0;
  double fitness = 0;
};

/// Parents first.
[[nodiscard]] std::vector<Kin> kin_of(Database& database, std::uint64_t set);

/// The two ends of a population, at a save that found either changed.
struct Milestone {
  double seconds = 0;
  double best = 0;
  double worst = 0;
};

/// The earliest first.
[[nodiscard]] std::vector<Milestone> milestones_of(Database& database, std::uint64_t set);

}  // namespace puzzlesmith::store
