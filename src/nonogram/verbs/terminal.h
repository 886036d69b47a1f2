#pragma once

// Pictures and puzzles as the verbs write them: as one field, or drawn for a person.

#include <string>

#include "core/genre.h"
#include "puzzlesmith/nonogram/puzzle.h"

namespace puzzlesmith::nonogram {

[[nodiscard]] std::string show(const Picture& picture, const Palette& palette, Look look);
/// With its goal, if that fits.
[[nodiscard]] std::string show(const Puzzle& puzzle, Look look);
/// Only for a person. The cells in which they differ stand out.
[[nodiscard]] std::string show_both(const Picture& a, const Picture& b, const Palette& palette,
                                    Look look);

}  // namespace puzzlesmith::nonogram
