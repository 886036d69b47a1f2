#pragma once

#include <string>
#include <vector>

#include "cli/settings.h"

namespace puzzlesmith::cli {

[[nodiscard]] bool is_store(const std::string& argument);

/// Adds to the target what the sources have and it lacks, and writes a line for each new set.
/// If some shard of a search is in none of them, it changes nothing and complains.
[[nodiscard]] Exit merge_stores(const std::vector<std::string>& sources, const std::string& target,
                                bool is_json);

}  // namespace puzzlesmith::cli
