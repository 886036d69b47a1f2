#pragma once

#include <array>

#include "core/genre.h"
#include "puzzlesmith/nonogram/generate.h"
#include "puzzlesmith/nonogram/image.h"

namespace puzzlesmith::nonogram {

inline constexpr std::string_view readers =
    "check solve count rate explain repair convert render book";

inline constexpr std::array<GenreOption, 11> options{{
    {"--size", "RxC", "Scale a PNG or JPEG to so many rows and columns; N is the longer side",
     readers},
    {"--threshold", "LEVEL", "What is darker is ink: 0 to 255, or as 40% (default: automatic)",
     readers},
    {"--invert", "", "What is light in the image is ink", readers},
    {"--colours", "N", "Trace the image in up to N colours besides the background", readers},
    {"--palette", "COLOURS", "Trace it in these colours, as in black,ff0000,0000ff", readers},
    {"--line-solvable", "", "Uniqueness is not enough: line logic must solve it", "repair"},
    {"--size", "RxC", "Rows and columns, each up to 250 (default: 15x15)", "generate"},
    {"--colours", "N", "So many besides the background (default: 1)", "generate"},
    {"--density", "PERCENT", "About how much is filled, from 10 to 90", "generate"},
    {"--difficulty", "LEVEL", "easy, medium, hard, expert, extreme, or ratings such as 2.0-2.5",
     "generate"},
    {"--needs", "TECHNIQUE", "line-logic (the default), probing or search", "generate"},
}};

struct Choices {
  Tracing tracing{};
  /// One of the options that only an image can take, if any was given.
  std::string image_option{};
  bool is_line_solvable = false;
  Design design{};
};

/// Throws std::invalid_argument, naming the option.
[[nodiscard]] Choices choices_of(const GenreChoices& given);

}  // namespace puzzlesmith::nonogram
