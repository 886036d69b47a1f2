#pragma once

// The comments around a shard's output. docs/many-machines.md describes them.

#include <string>
#include <string_view>
#include <vector>

#include "cli/settings.h"
#include "cli/shards/digest.h"
#include "cli/shards/index.h"

namespace puzzlesmith::cli {

struct ShardEnding {
  std::uint64_t answered = 0;
  /// By all the shards together.
  std::uint64_t records = 0;
  Exit status = Exit::as_intended;
  /// The digest of all the input.
  std::uint64_t input = 0;
  ShardIndex index{};
};

[[nodiscard]] std::string shard_header(Shard shard, std::string_view question);
/// `body` is the digest of all that came after the header.
[[nodiscard]] std::string shard_trailer(Shard shard, const ShardEnding& ending, Digest body);

/// The whole output of a shard that has one answer. With no status it was cut short.
[[nodiscard]] std::string as_shard(Shard shard, std::string_view question,
                                   const std::string& answer, std::optional<Exit> status);

/// One shard's output, which lies in a text that must outlive this.
struct Parcel {
  Shard shard;
  /// The version, the verb and its options.
  std::string_view question;
  std::string_view body{};
  ShardEnding ending{};
  /// Such as "is cut short". Empty if it is whole.
  std::string_view fault{};
};

/// Any number may follow each other.
[[nodiscard]] std::vector<Parcel> parcels_in(std::string_view text);

}  // namespace puzzlesmith::cli
