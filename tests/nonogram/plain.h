#pragma once

// Solvers that try every arrangement, and share no code with the engine.

#include <cstdint>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "core/random.h"
#include "puzzlesmith/nonogram.h"

namespace puzzlesmith::nonogram::plain {

using Filling = std::vector<Colour>;

[[nodiscard]] std::vector<Filling> arrangements(const Clue& clue, int length);

/// Every solution, as `to_string` writes it. The clues of the lines that are not kept are ignored.
[[nodiscard]] std::set<std::string> solutions(const Puzzle& puzzle,
                                              const std::optional<std::vector<Line>>& kept = {});

/// The easiest that finds the picture of a unique puzzle.
[[nodiscard]] Technique technique_for(const Puzzle& puzzle);

[[nodiscard]] Palette palette_of(int inks);
[[nodiscard]] Picture random_picture(int width, int height, int inks, int percent, Random& random);
/// With no goal.
[[nodiscard]] Puzzle clues_of(const Picture& picture, int inks);

}  // namespace puzzlesmith::nonogram::plain
