#pragma once

#include <vector>

#include "store/store.h"

namespace puzzlesmith::store {

struct CopiedSet {
  std::uint64_t id = 0;
  /// Its number where it came from.
  std::uint64_t original = 0;
};

/// Adds, all or nothing, the sets, collections, templates and exhibits that `into` lacks. Puzzles
/// join the collection of the same title. A template comes without its history of edits.
[[nodiscard]] std::vector<CopiedSet> merge(Store& from, Store& into);

}  // namespace puzzlesmith::store
