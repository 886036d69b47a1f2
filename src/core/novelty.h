#pragma once

// Making puzzles so that no two are the same in disguise.

#include <cstdint>
#include <vector>

#include "core/random.h"

namespace puzzlesmith {

/// A set of fingerprints, in at most 32 bytes each.
class Fingerprints {
 public:
  [[nodiscard]] bool contains(std::uint64_t fingerprint) const;
  /// Says whether it is new.
  bool insert(std::uint64_t fingerprint);

 private:
  [[nodiscard]] std::size_t slot_of(std::uint64_t fingerprint) const;

  std::vector<std::uint64_t> slots_ = std::vector<std::uint64_t>(16);
  std::size_t size_ = 0;
};

/// Each puzzle of a run has its own seed, so that shards and threads make the same ones. After a
/// repeat it tries again with another.
[[nodiscard]] inline std::uint64_t seed_of_puzzle(std::uint64_t seed, std::uint64_t number,
                                                  std::uint64_t repeats) {
  return Random(Random(seed, number).below(~std::uint64_t{0}), repeats).below(~std::uint64_t{0});
}

/// After so many repeats in a row, there may be no new puzzle left.
inline constexpr std::uint64_t most_repeats = 2000;

}  // namespace puzzlesmith
