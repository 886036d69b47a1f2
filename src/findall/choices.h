#pragma once

#include <array>
#include <optional>
#include <string>
#include <vector>

#include "core/genre.h"
#include "findall/packing/setup.h"

namespace puzzlesmith::findall {

inline constexpr auto options = std::to_array<GenreOption>({
    {"--distinct", "", "Count solutions that a symmetry makes into each other as one"},
    {"--with-symmetric", "", "Count them all, even if the puzzle says 'count: distinct'"},
    {"--solutions", "FILE", "Name the solutions that this list misses or repeats", "check", true},
    {"--expect", "N", "The solutions intended (default: 1)", "generate repair"},
    {"--pieces", "LIST", "Pieces to choose from (default: pentominoes)", "generate"},
    {"--take", "N", "How many of them (default: by the difficulty, or 6)", "generate"},
    {"--size", "RxC", "Rows and columns of the board (default: a shape that is grown)", "generate"},
    {"--difficulty", "LEVEL", "easy, medium, hard, expert or extreme, or a range such as easy-hard",
     "generate"},
});

/// As `grades`.
struct Levels {
  int easiest = 0;
  int hardest = 0;
};

struct Choices {
  std::optional<bool> is_distinct{};
  std::optional<std::string> solutions{};
  std::uint64_t intended = 1;
  /// Their kinds and moves, and the board if one is asked for.
  Setup stock{};
  std::optional<int> take{};
  std::optional<Levels> levels{};
};

/// Throws std::invalid_argument.
[[nodiscard]] Choices choices_of(const GenreChoices& given);

}  // namespace puzzlesmith::findall
