#pragma once

// A sweep is a breadth-first search of every position that pulls, or pushes, can reach.

#include <cstddef>
#include <functional>
#include <limits>

#include "puzzlesmith/isa.h"
#include "sokoban/pull/packing.h"
#include "sokoban/pull/table.h"

namespace puzzlesmith::sokoban::pull {

enum class Motion { pull, push };

struct Sweep {
  Packing packing;
  Words floor;
  Words boxes;
  /// At least one cell of each region that the player may start in.
  Words players;
  Motion motion = Motion::pull;
  /// The most nodes in one layer, and in all.
  std::size_t widest = std::numeric_limits<std::size_t>::max();
  std::size_t most = std::numeric_limits<std::size_t>::max();
  /// It goes no deeper than this.
  int deepest = std::numeric_limits<int>::max();
  /// A guess at the number of nodes, which changes only the speed.
  std::size_t expected = 0;
  /// Asked now and then whether to go on. It may be empty.
  std::function<bool()> poll{};
};

/// Only whole layers count, so where a sweep ends does not depend on the order of its work.
enum class Ending { exhausted, too_wide, too_many, too_deep, stopped };

/// The table must have been made for the packing's number of words.
using SweepKernel = Ending (*)(const Sweep& sweep, Table& table);

/// Throws std::invalid_argument if the CPU lacks the instruction set.
[[nodiscard]] SweepKernel sweep_kernel(Isa isa);

}  // namespace puzzlesmith::sokoban::pull
