#pragma once

// A set is a population with its parameters. These are the plain values that the evolver works on
// and the store keeps.

#include <cstdint>
#include <map>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "core/breeding/species.h"

namespace puzzlesmith {

struct SetParameters {
  static constexpr std::size_t longest_title = 30;
  static constexpr std::uint64_t largest_population = 10'000;
  static constexpr std::uint64_t most_islands = 1024;
  static constexpr std::uint64_t most_megabytes = 1 << 20;

  std::string genre{};
  std::string title{};
  std::uint64_t seed = 0;
  std::uint64_t population = 50;
  std::uint64_t islands = 4;
  /// For the appraisals of all threads together.
  std::uint64_t megabytes = 128;
  bool fast_mutations = false;
  /// The genre's own, by the names of their options.
  std::map<std::string, std::string, std::less<>> choices{};

  bool operator==(const SetParameters&) const = default;
};

/// Times are seconds of processing: by the clock, over all runs.
struct SetStatistics {
  double seconds = 0;
  double last_added_at = 0;
  double best_found_at = 0;
  /// Every one is on the list of ancestors, unless it has been forgotten.
  std::uint64_t evaluations = 0;
  std::uint64_t work = 0;
  /// The random state: with the seed, it gives the next numbers.
  std::uint64_t draws = 0;
  std::uint64_t last_stage = 0;
  /// No new mutation could be found.
  bool is_complete = false;

  bool operator==(const SetStatistics&) const = default;
};

/// A specimen with its place in the family tree.
struct Stage {
  /// From 1, in order of birth.
  std::uint64_t id = 0;
  /// 0 for a founder.
  std::uint64_t parent = 0;
  /// The stages, and the mutations, from its founder to it.
  std::uint64_t lineage = 1;
  std::uint64_t mutations = 0;
  double found_at = 0;
  Specimen specimen{};

  bool operator==(const Stage&) const = default;
};

using StagePointer = std::shared_ptr<const Stage>;

/// A line of descent that may go downhill for a while.
struct Island {
  /// Both are null until it has a founder.
  StagePointer current{};
  StagePointer best{};
  /// The cost above which it finds a trial dear. 0 stands for the least.
  std::uint64_t purse = 0;
  /// The cost of all its trials, by which islands take turns.
  std::uint64_t work = 0;
  /// Trials since its best grew fitter, or its purse larger.
  std::uint64_t stale = 0;
  /// Trials since it found or went back to its best.
  std::uint64_t wandered = 0;
};

/// Fingerprints of genomes that have been tried. They are forgotten a generation at a time.
struct SeenBatch {
  std::uint64_t generation = 0;
  std::vector<std::uint64_t> fingerprints{};

  bool operator==(const SeenBatch&) const = default;
};

struct SetState {
  SetStatistics statistics{};
  /// The fittest first.
  std::vector<StagePointer> members{};
  std::vector<Island> islands{};
  /// The first founder, to which a set that has only one goes back.
  StagePointer origin{};
};

/// A state, and what has been added since the checkpoint before.
struct Checkpoint {
  SetState state{};
  /// Every stage that may yet have a child, in any order and perhaps twice.
  std::vector<std::uint64_t> living{};
  /// The new stages that are living or have living descendants, parents first.
  std::vector<StagePointer> born{};
  std::vector<SeenBatch> seen{};
};

/// What is wrong with them, or nothing.
[[nodiscard]] std::string fault_of(const SetParameters& parameters);
[[nodiscard]] std::string fault_of_title(std::string_view title);

/// The order of a population. Of equals, the older comes first.
[[nodiscard]] bool is_fitter(const StagePointer& one, const StagePointer& other);

/// The members, the islands' stages and the origin.
[[nodiscard]] std::vector<StagePointer> stages_held_by(const SetState& state);

/// The worst member's depth as a percentage of the best's.
[[nodiscard]] double uniformity(const SetState& state, const Species::Scale& scale);

}  // namespace puzzlesmith
