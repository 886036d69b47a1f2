#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "puzzlesmith/nonogram/puzzle.h"

namespace puzzlesmith::nonogram {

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

}  // namespace puzzlesmith::nonogram
