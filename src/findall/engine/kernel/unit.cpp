// Compiled once for each instruction set, each time into a namespace of its own.

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <span>

#include "core/isa/target.h"
#include "findall/engine/walk.h"

// The kernel.
#include "core/isa/begin.h"
#include "findall/engine/kernel/block.h"

namespace puzzlesmith::findall::PUZZLESMITH_TARGET {

template <int Words>
[[gnu::noinline]] void finish_in(Walk& walk, std::span<const int> live, int open_items) {
  Block<Words>::run(walk, live, open_items);
}

}  // namespace puzzlesmith::findall::PUZZLESMITH_TARGET

#include "core/isa/end.h"

namespace puzzlesmith::findall::PUZZLESMITH_TARGET {

void finish(Walk& walk, std::span<const int> live, int open_items) {
  const std::size_t words = std::bit_ceil((live.size() + 63) / 64);
  walk.columns.resize(std::max(walk.columns.size(), (2 * words - 1) * walk.tables.slots));
  if (words == 1) return finish_in<1>(walk, live, open_items);
  if (words == 2) return finish_in<2>(walk, live, open_items);
  if (words == 4) return finish_in<4>(walk, live, open_items);
  finish_in<Walk::block_options / 64>(walk, live, open_items);
}

}  // namespace puzzlesmith::findall::PUZZLESMITH_TARGET
