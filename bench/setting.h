#pragma once

#include <string>
#include <vector>

namespace puzzlesmith::bench {

struct GeneratePlan {
  /// A shared library.
  std::string tdoku;
  /// A program.
  std::string qqwing;
  int rounds = 5;
};

struct RatePlan {
  /// Files with a puzzle on each line, and perhaps its SE rating after it.
  std::vector<std::string> sets;
  std::string skfr;
  /// Only every so many puzzles are taken.
  std::size_t step = 1;
};

// These time the whole command, on one thread, and print their tables in Markdown.
void run_generate(const GeneratePlan& plan);
void run_rate(const RatePlan& plan);

}  // namespace puzzlesmith::bench
