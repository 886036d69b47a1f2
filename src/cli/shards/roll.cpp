#include "cli/shards/roll.h"

#include <fmt/core.h>

#include <vector>

#include "core/text/characters.h"

namespace puzzlesmith::cli {

std::string missing_shards(const std::set<std::uint64_t>& present, std::uint64_t shards) {
  std::vector<std::string> gaps;
  std::uint64_t next = 1;
  const auto note_gap_before = [&](std::uint64_t index) {
    if (index == next + 1) gaps.push_back(std::to_string(next));
    if (index > next + 1) gaps.push_back(fmt::format("{}-{}", next, index - 1));
    next = index + 1;
  };
  for (const std::uint64_t index : present) {
    note_gap_before(index);
  }
  note_gap_before(shards + 1);
  if (gaps.empty()) return "";
  if (present.size() + 1 == shards) return fmt::format("shard {}/{} is missing", gaps[0], shards);
  return fmt::format("shards {} of {} are missing", joined(gaps, ", "), shards);
}

}  // namespace puzzlesmith::cli
