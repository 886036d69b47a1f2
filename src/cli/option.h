#pragma once

#include <cstdint>
#include <functional>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

#include "cli/settings.h"

namespace puzzlesmith::cli {

class UsageError : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

struct Option {
  /// Such as "-o,--output".
  std::string_view names;
  /// What the value is called in the help. Empty for a switch.
  std::string_view value;
  std::string help;
  /// Throws UsageError, saying what was expected.
  std::function<void(std::string_view)> set;
  bool changes_answers = true;
  /// It may be given more than once.
  bool repeats = false;
};

[[nodiscard]] Option switch_for(std::string_view names, std::string help, bool& value);

/// Throws UsageError for anything but a whole number of at least `least`.
[[nodiscard]] std::uint64_t whole_number(std::string_view text, std::uint64_t least);

/// Throws UsageError for anything but I/N.
[[nodiscard]] Shard read_shard(std::string_view text);

/// All of a small file, or the argument itself if it is a puzzle. Throws UsageError.
[[nodiscard]] std::string text_of_input(const std::string& argument);

/// For output that could never stand in for an input. Throws UsageError.
void refuse_to_replace_input(const std::vector<std::string>& inputs, const std::string& output);

/// Sets a genre's option, reading the file if it names one. Throws UsageError.
void choose(const GenreOption& option, const std::string& value, GenreChoices& choices);

/// Those of the genres that this verb takes.
[[nodiscard]] std::vector<Option> genre_options(std::string_view verb,
                                                std::span<const Genre* const> served,
                                                Settings& settings);

/// Those that every verb takes.
[[nodiscard]] std::vector<Option> common_options(Settings& settings);

}  // namespace puzzlesmith::cli
