#pragma once

// What cells, lines, clues and colours are called.

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "puzzlesmith/nonogram/puzzle.h"

namespace puzzlesmith::nonogram {

/// Such as "r4c7".
[[nodiscard]] std::string name_of(Cell cell);
/// Such as "row 4".
[[nodiscard]] std::string name_of(Line line);
/// One word, such as "r4" or "c7".
[[nodiscard]] std::string label_of(Line line);
/// Such as "r4c7=1".
[[nodiscard]] std::string label_of(Cell cell, const Ink& ink);
/// Such as "25x20": the width, and then the height.
[[nodiscard]] std::string size_of(const Puzzle& puzzle);

/// Such as "3,1b", or "0" if it has no run.
[[nodiscard]] std::string text_of(const Clue& clue, const Palette& palette, char between = ',');

/// "blank", "filled" if there is only one ink, or else as in "red (a)".
[[nodiscard]] std::string name_of(Colour colour, const Palette& palette);
/// Six digits, with no '#'.
[[nodiscard]] std::string hex_of(std::uint32_t rgb);
/// Three or six hexadecimal digits with or without a '#', or a common name.
[[nodiscard]] std::optional<std::uint32_t> rgb_named(std::string_view text);
/// From 0 for black to 255 for white.
[[nodiscard]] int lightness_of(std::uint32_t rgb);
/// The square of a distance that weighs the channels roughly as the eye does.
[[nodiscard]] int distance_between(std::uint32_t a, std::uint32_t b);
/// One of a series that are easy to tell apart.
[[nodiscard]] std::uint32_t stock_colour(std::size_t index);

/// Such as "a, b and c". Past `most` it ends "and 5 more".
[[nodiscard]] std::string listed(std::vector<std::string> names, std::size_t most);

}  // namespace puzzlesmith::nonogram
