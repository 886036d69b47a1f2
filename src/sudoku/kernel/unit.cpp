// Compiled once for each instruction set, each time into a namespace of its own.

#include <algorithm>
#include <array>
#include <bit>
#include <bitset>
#include <cstddef>
#include <cstdint>
#include <cstring>
#include <optional>
#include <span>
#include <utility>
#include <vector>

#include "core/isa/target.h"
#include "sudoku/kernel/kernel.h"
#include "sudoku/kernel/scratch.h"

// The engines.
#include "core/isa/begin.h"
#include "sudoku/kernel/joined/search.h"
#include "sudoku/kernel/lanes/search.h"
#include "sudoku/kernel/solo/search.h"
#include "sudoku/kernel/thinning/batch.h"

// The end of the engines.
#include "core/isa/end.h"

namespace puzzlesmith::sudoku::PUZZLESMITH_TARGET {

extern const Kernel kernel;  // NOLINT(readability-redundant-declaration): not in every unit.
constinit const Kernel kernel{
    .search = solo::search_marks,
    .search_batch = lanes::search_batch,
    .search_joined = joined::search,
    .thin_each = thinning::thin_each,
    .thin_batch = thinning::thin_batch,
    .lanes = lane_count,
    .batch_bytes = sizeof(lanes::Workspace),
    .thinning_bytes = sizeof(thinning::Workspace),
    .root = solo::root,
    .branch = solo::branch,
    .marks = solo::marks,
};

}  // namespace puzzlesmith::sudoku::PUZZLESMITH_TARGET
