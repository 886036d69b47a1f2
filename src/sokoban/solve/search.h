#pragma once

#include <optional>
#include <vector>

#include "puzzlesmith/sokoban/solve.h"
#include "sokoban/solve/tree.h"

namespace puzzlesmith::sokoban {

struct Quest {
  Aim aim = Aim::pushes;
  std::size_t memory = 0;
  /// For `pushes_then_lines`: the fewest pushes, and a number of lines to get below.
  std::optional<Cost> to_beat{};
  /// The positions that are expanded before a backward search joins in.
  std::size_t head_start = 200;
};

struct Outcome {
  /// Nothing if there is no such solution, or if the meter has a cutoff.
  std::optional<std::vector<Push>> pushes{};
  std::size_t positions = 0;
};

[[nodiscard]] Outcome search(const Floor& floor, const Distances& distances, const Quest& quest,
                             Meter& meter);

}  // namespace puzzlesmith::sokoban
