#pragma once

#include "core/illustration.h"
#include "crossword/answers/choices.h"

namespace puzzlesmith::crossword {

[[nodiscard]] Illustration illustration_of(const Puzzle& puzzle, Subject subject,
                                           const Choices& choices, const Budget& budget);

/// Of a filled grid.
[[nodiscard]] Feature feature_of(const Puzzle& puzzle, const Choices& choices,
                                 const Budget& budget);

}  // namespace puzzlesmith::crossword
