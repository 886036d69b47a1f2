#pragma once

#include <cstdint>
#include <set>
#include <string>

namespace puzzlesmith::cli {

/// Such as "shards 2, 5-9 of 12 are missing". Empty if none is.
[[nodiscard]] std::string missing_shards(const std::set<std::uint64_t>& present,
                                         std::uint64_t shards);

}  // namespace puzzlesmith::cli
