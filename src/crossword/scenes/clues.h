#pragma once

// Clues are set in columns, beside the grid and below it. All lengths are in cells.

#include <string>
#include <string_view>
#include <vector>

#include "draw/scene.h"
#include "puzzlesmith/crossword/puzzle.h"

namespace puzzlesmith::crossword::scenes {

inline constexpr double clue_size = 0.41;

struct CluePage {
  /// Of the grid and the clues together. The grid is at the top left.
  draw::Size size{};
  std::vector<draw::Text> texts{};
};

[[nodiscard]] CluePage set_clues(const Puzzle& puzzle, draw::Size grid);

/// In ems. Scenes have no fonts, so this is an estimate, and a little generous.
[[nodiscard]] double width_of(std::string_view text);
/// In lines of at most so many ems.
[[nodiscard]] std::vector<std::string> wrapped(std::string_view text, double measure);

}  // namespace puzzlesmith::crossword::scenes
