#pragma once

// The shards of a search trade their best through files in a shared folder. Each writes one file
// and reads two, so the traffic for each does not grow with their number.

#include <filesystem>

#include "cli/settings.h"
#include "evolve/evolution.h"

namespace puzzlesmith::cli {

class Exchange {
 public:
  /// Makes the folder. Throws std::runtime_error.
  Exchange(std::filesystem::path folder, Shard shard, const SetParameters& parameters);

  /// Offers the best, and takes in what others have offered. A folder that fails, or a file that is
  /// damaged, gets a message and stops nothing.
  void trade(evolve::Evolution& evolution);

 private:
  [[nodiscard]] std::string file_of(std::uint64_t index) const;
  void offer(const SetState& state) const;
  void take_from(std::uint64_t index, evolve::Evolution& evolution) const;

  std::filesystem::path folder_;
  Shard shard_;
  /// Other searches may share the folder.
  std::string search_;
  Random random_;
  std::string last_complaint_;
};

}  // namespace puzzlesmith::cli
