#pragma once

// What the engines and formats ask of a grid, beyond the public interface.

#include <array>
#include <string>
#include <string_view>
#include <vector>

#include "puzzlesmith/crossword/puzzle.h"

namespace puzzlesmith::crossword {

inline constexpr int no_entry = -1;
inline constexpr std::size_t most_readings = 8;

/// Throws std::invalid_argument for a size past the limits.
[[nodiscard]] Puzzle empty_grid(int rows, int columns);

/// Throws std::invalid_argument unless the squares match a size within the limits.
void require_valid(const Puzzle& puzzle);

struct Layout {
  explicit Layout(const Puzzle& puzzle);

  [[nodiscard]] bool is_checked(int square) const {
    return through[square][0] != no_entry && through[square][1] != no_entry;
  }
  /// Throws std::invalid_argument if there is none.
  [[nodiscard]] const Entry& entry(Label label) const;

  std::vector<Entry> entries;
  /// For each square, the entry across and the entry down.
  std::vector<std::array<int, 2>> through;
};

[[nodiscard]] bool is_complete(const Puzzle& puzzle, const Entry& entry);
[[nodiscard]] std::size_t readings_in(const Puzzle& puzzle, const Entry& entry);
/// A square that has fewer readings stays at its last. It must not be empty.
[[nodiscard]] const std::string& reading_of(const Square& square, std::size_t reading);
/// From text such as "HEART", "C/B" or "c|b". Throws std::invalid_argument for what a text
/// grid could not hold, so that every puzzle that is read can be piped.
[[nodiscard]] std::vector<std::string> readings_from(std::string_view written);

/// Those of "r3c4" or "17A". Throws std::invalid_argument.
[[nodiscard]] std::vector<int> squares_named(const Puzzle& puzzle, std::string_view name);
[[nodiscard]] std::vector<std::string> names_of(const Puzzle& puzzle,
                                                const std::vector<int>& squares);

}  // namespace puzzlesmith::crossword
