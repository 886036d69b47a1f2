#pragma once

#include <vector>

#include "core/meter.h"
#include "findall/engine/cover.h"

namespace puzzlesmith::findall {

/// Where each option goes.
using Permutation = std::vector<int>;
/// All of a group but its identity.
using Symmetries = std::vector<Permutation>;

/// Every way to rename the items and colours that leaves the list of options as it is. The cover
/// has no supplies. Throws InputError if there are too many. After a cutoff it means nothing.
[[nodiscard]] Symmetries find_symmetries(const Cover& cover, Meter& meter);

}  // namespace puzzlesmith::findall
