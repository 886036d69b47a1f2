#pragma once

// Sokoban's own options.

#include <array>
#include <optional>
#include <string>
#include <vector>

#include "core/genre.h"
#include "puzzlesmith/sokoban/solve.h"

namespace puzzlesmith::sokoban {

inline constexpr std::string_view breeders = "evolve generate";

inline constexpr auto options = std::to_array<GenreOption>({
    {"--optimal", "WHAT",
     "The fewest pushes (the default), moves, or lines among the fewest pushes",
     "solve minimize render"},
    {"--any", "", "Take the first solution found, for bigger levels", "solve minimize render"},
    {.name = "--solution",
     .value = "LURD",
     .help = "Replay these moves, or a file with a line of moves for each level",
     .verbs = "check",
     .is_file = true,
     .may_be_text = true},
    {"--replay", "", "Replay the solution that each level has with it", "check"},
    {"--memory", "MB",
     "The most that one level's search may use (default: 1024; generate: 128 in all)",
     "check solve rate minimize generate render book"},
    {"--size", "RxC", "Rows and columns inside the wall, each from 2 to 50 (default: 7x7)",
     breeders},
    {"--pushes", "RANGE",
     "The fewest pushes of each level, such as 40, 30-60 or 80+ (default: 20-50)", "generate"},
    {"--max-boxes", "N", "The most boxes (default: none)", breeders},
    {"--goals", "HOW", "none (at first), scattered (the default), connected, anchored or strict",
     breeders},
    {"--walls", "HOW", "In the first templates: random (the default) or none", breeders},
    {"--fitness", "WHAT", "pushes, then lines (the default); or lines, then pushes", "evolve"},
    {"--open-limit", "N",
     "Thousands of positions that may wait in a search, or none (default: 100)", breeders},
    {.name = "--template",
     .value = "FILE",
     .help = "Start from this drawing, in which W, F and G are locked cells",
     .verbs = breeders,
     .is_file = true},
});

struct Choices {
  /// Each verb has a default of its own.
  std::optional<Aim> aim{};
  /// In bytes.
  std::size_t memory = std::size_t{1} << 30;
  /// The lines of --solution, but for comments.
  std::optional<std::vector<std::string>> solutions{};
  bool replays_own = false;
};

/// Throws std::invalid_argument, naming the option.
[[nodiscard]] Choices choices_of(const GenreChoices& given);

}  // namespace puzzlesmith::sokoban
