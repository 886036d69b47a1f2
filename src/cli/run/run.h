#pragma once

#include "cli/settings.h"
#include "cli/verbs/verb.h"

namespace puzzlesmith::cli {

/// Puts every input through the verb. Throws std::runtime_error if the output cannot be written.
[[nodiscard]] Exit run(const Verb& verb, Settings& settings);

}  // namespace puzzlesmith::cli
