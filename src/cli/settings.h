#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "core/genre.h"
#include "puzzlesmith/budget.h"

namespace puzzlesmith::cli {

/// In order of rank, not of value: the later outranks the earlier.
enum class Exit { as_intended = 0, undecided = 3, not_as_intended = 1, bad_input = 2 };

struct Shard {
  /// From 1.
  std::uint64_t index = 1;
  std::uint64_t count = 1;
};

/// What every verb is told.
struct Settings {
  /// Files, "-" and puzzles.
  std::vector<std::string> inputs;
  /// Empty for standard output.
  std::string output;
  /// Null to tell it from each input.
  const Genre* genre = nullptr;
  GenreChoices choices;
  Budget budget;
  std::uint64_t seed = 0;
  bool json = false;
  std::optional<Shard> shard;
  /// The verb and those options that change its answers.
  std::string question;
};

}  // namespace puzzlesmith::cli
