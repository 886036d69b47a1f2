#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "cli/settings.h"
#include "cli/verbs/verb.h"

namespace puzzlesmith::cli {

struct Command {
  /// Null if all that was asked for is the `reply`: the help, or the version.
  std::unique_ptr<Verb> verb;
  Settings settings;
  std::string reply;
};

/// Takes the arguments after the program's name. Throws UsageError.
[[nodiscard]] Command read_command_line(std::vector<std::string> arguments);

}  // namespace puzzlesmith::cli
