#pragma once

#include "findall/model.h"

namespace puzzlesmith::findall {

/// Both throw InputError if the puzzle is too large to draw.
[[nodiscard]] Illustration illustrate(const Model& model, const PictureRequest& request,
                                      const Budget& budget);
[[nodiscard]] Feature feature_of(const Model& model, const Budget& budget);

}  // namespace puzzlesmith::findall
