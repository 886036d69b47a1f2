// Compiled once for each instruction set, each time into a namespace of its own.

#include <algorithm>
#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <cstring>
#include <utility>

#include "core/isa/target.h"
#include "sokoban/pull/sweep.h"

// The kernel.
#include "core/isa/begin.h"
#include "sokoban/pull/kernel/sweeper.h"

namespace puzzlesmith::sokoban::pull::PUZZLESMITH_TARGET {

template <int K>
[[gnu::noinline]] Ending sweep_words(const Sweep& plan, Table& table) {
  return Sweeper<K>(plan, table).run();
}

}  // namespace puzzlesmith::sokoban::pull::PUZZLESMITH_TARGET

#include "core/isa/end.h"

namespace puzzlesmith::sokoban::pull::PUZZLESMITH_TARGET {

Ending sweep(const Sweep& plan, Table& table) {
  return with_word_count(plan.packing.words,
                         [&](auto words) { return sweep_words<words()>(plan, table); });
}

}  // namespace puzzlesmith::sokoban::pull::PUZZLESMITH_TARGET
