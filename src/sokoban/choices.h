#pragma once

// Sokoban's own options.

#include <array>
#include <optional>
#include <string>
#include <vector>

#include "core/genre.h"
#include "puzzlesmith/sokoban/solve.h"

namespace puzzlesmith::sokoban {

inline constexpr auto options = std::to_array<GenreOption>({
    {"--optimal", "WHAT",
     "The fewest pushes (the default), moves, or lines among the fewest pushes", "solve minimize"},
    {"--any", "", "Take the first solution found, for bigger levels", "solve minimize"},
    {.name = "--solution",
     .value = "LURD",
     .help = "Replay these moves, or a file with a line of moves for each level",
     .verbs = "check",
     .is_file = true,
     .may_be_text = true},
    {"--replay", "", "Replay the solution that each level has with it", "check"},
    {"--memory", "MB", "The most that one level's search may use (default: 1024)",
     "check solve rate minimize"},
});

struct Choices {
  /// Each verb has a default of its own.
  std::optional<Aim> aim{};
  /// In bytes.
  std::size_t memory = default_memory;
  /// The lines of --solution, but for comments.
  std::optional<std::vector<std::string>> solutions{};
  bool replays_own = false;
};

/// Throws std::invalid_argument, naming the option.
[[nodiscard]] Choices choices_of(const GenreChoices& given);

}  // namespace puzzlesmith::sokoban
