#pragma once

#include <stop_token>
#include <string>

namespace puzzlesmith::cli {

/// Makes Ctrl-C, and a request to terminate, ask for a stop. At a second signal, or if the program
/// has not ended soon after, it removes the file `litter` and exits as undecided. It must be
/// called before any other thread starts.
void stop_on_interrupt(std::stop_source stop, std::string litter);

}  // namespace puzzlesmith::cli
