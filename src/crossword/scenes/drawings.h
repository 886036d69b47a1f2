#pragma once

#include <map>
#include <string>
#include <vector>

#include "core/illustration.h"
#include "puzzlesmith/crossword/puzzle.h"

namespace puzzlesmith::crossword::scenes {

struct Marks {
  std::vector<int> faults{};
  std::vector<int> warnings{};
  /// Another letter for a square, which is written small beside its own.
  std::map<int, std::string> others{};
};

/// As a solver gets it: numbered, and with no letters unless it is still partial.
[[nodiscard]] Drawing drawing_of_puzzle(const Puzzle& puzzle, bool shows_clues);
[[nodiscard]] Drawing drawing_of_answers(const Puzzle& puzzle, const Marks& marks);
/// Letters with no numbers, so that it can be printed small.
[[nodiscard]] Drawing drawing_of_key(const Puzzle& puzzle);

}  // namespace puzzlesmith::crossword::scenes
