#pragma once

#include "core/illustration.h"
#include "core/meter.h"
#include "puzzlesmith/logic/puzzle.h"

namespace puzzlesmith::logic {

/// Throws InputError for a step that the puzzle does not have.
[[nodiscard]] Illustration picture_of(const Puzzle& puzzle, const PictureRequest& request,
                                      Meter& meter);
[[nodiscard]] Feature feature_of(const Puzzle& puzzle, Meter& meter);

}  // namespace puzzlesmith::logic
