#pragma once

#include <string>
#include <vector>

#include "cli/io/output.h"
#include "cli/settings.h"

namespace puzzlesmith::cli {

/// Writes what the run would have without --shard, and gives the status that it would have had.
/// Unless every shard is there and whole, it writes nothing and complains of each that is not.
[[nodiscard]] Exit merge_outputs(const std::vector<std::string>& inputs, Output& output);

}  // namespace puzzlesmith::cli
