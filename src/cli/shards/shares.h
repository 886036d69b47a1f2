#pragma once

// One count that is split among shards: how each writes its share, and how those are added up.

#include <span>
#include <string>
#include <string_view>

#include "cli/run/page.h"

namespace puzzlesmith::cli {

void write_share(Page& page, std::size_t record, const Count& share);

/// From each shard's line for one record, the line that `count` would have written. Throws
/// std::runtime_error if one is no share.
[[nodiscard]] std::string sum_of_shares(std::span<const std::string_view> lines,
                                        std::uint64_t limit, Totals& totals);

}  // namespace puzzlesmith::cli
