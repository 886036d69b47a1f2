#pragma once

// The man page and the shell completions. They are made from the verbs' own help, so cannot fall
// behind it.

#include <string>
#include <string_view>
#include <vector>

#include "cli/verbs/verb.h"

namespace puzzlesmith::cli {

struct VerbReference {
  Verb::Help help;
  /// Without those that every verb takes.
  std::vector<Option> options;
};

struct Reference {
  std::vector<VerbReference> verbs;
  std::vector<Option> common;
};

[[nodiscard]] std::string man_page(const Reference& reference);
/// Throws UsageError for any shell but bash, zsh and fish.
[[nodiscard]] std::string completions_for(std::string_view shell, const Reference& reference);

}  // namespace puzzlesmith::cli
