#pragma once

#include <cstdint>
#include <string>
#include <vector>

namespace puzzlesmith::bench {

struct CanvasPlan {
  std::vector<std::string> sets;
  std::string ipasir;
  std::vector<std::string> engines{"tuned", "4cs", "sat", "dlx"};
  std::vector<std::string> layouts;
  std::size_t generated = 1000;
  std::size_t bred = 0;
  std::size_t minimized = 0;
  std::uint64_t seed = 1;
  std::string save;
  double timeout = 3;
  int rounds = 3;
};

/// Prints its tables in Markdown.
void run_canvas(const CanvasPlan& plan);

}  // namespace puzzlesmith::bench
