#pragma once

#include <cstdint>
#include <vector>

#include "nonogram/images/bitmap.h"

namespace puzzlesmith::nonogram::images {

[[nodiscard]] std::size_t nearest_to(std::uint32_t rgb, const std::vector<std::uint32_t>& palette);

/// Up to so many colours that stand for the image well, the lightest first.
[[nodiscard]] std::vector<std::uint32_t> palette_of(const Bitmap& bitmap, std::size_t most);

/// The level that best parts these lightnesses into two groups, by Otsu's method.
[[nodiscard]] int threshold_of(const std::vector<int>& lightnesses);

}  // namespace puzzlesmith::nonogram::images
