#pragma once

// From a store's plain values to a set whose genre has checked it.

#include <memory>
#include <string>

#include "cli/option.h"
#include "store/store.h"

namespace puzzlesmith::cli {

/// `--store`. The path stays empty for the default.
[[nodiscard]] Option store_option(std::string& path);
[[nodiscard]] std::string store_path(const std::string& given);
/// These throw UsageError.
void refuse_to_overwrite(const std::string& store, const Settings& settings);
[[nodiscard]] std::uint64_t read_set_number(std::string_view text);

/// A set that is one shard of a search has this among its choices.
inline const std::string shard_choice = "--shard";
[[nodiscard]] std::optional<Shard> shard_of(const SetParameters& parameters);
/// The choices that are the genre's.
[[nodiscard]] GenreChoices rules_of(const SetParameters& parameters);

/// Throws std::invalid_argument if the genre is unknown, cannot evolve or refuses the choices.
[[nodiscard]] std::unique_ptr<Species> species_of(const SetParameters& parameters, Budget budget);

struct OpenSet {
  /// The budget's memory, if it has any, stands in for the set's own. Throws store::StoreError.
  OpenSet(store::Store& from, std::uint64_t id, const Budget& budget);

  /// Throws store::StoreError for one that is not whole.
  void verify(const Stage& stage) const;

  store::Store& store;
  store::StoredSet stored;
  std::unique_ptr<Species> species;
};

}  // namespace puzzlesmith::cli
