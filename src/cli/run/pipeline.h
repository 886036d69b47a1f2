#pragma once

#include <functional>
#include <memory>

#include "cli/run/page.h"

namespace puzzlesmith::cli {

struct Stages {
  /// Null at the end.
  std::function<std::unique_ptr<Page>()> read;
  std::function<void(Page&)> answer;
  std::function<void(Page&)> write;
};

/// Reads and writes pages one at a time and in order, and answers several at once. Few are held,
/// so memory does not grow with the input.
void run_pipeline(const Stages& stages, unsigned threads);

}  // namespace puzzlesmith::cli
