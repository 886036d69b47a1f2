#pragma once

#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

#include "puzzlesmith/nonogram/puzzle.h"

namespace puzzlesmith::nonogram {

/// How an image becomes cells.
struct Tracing {
  /// In cells. One that is 0 follows from the other and the image's shape.
  int rows = 0;
  int columns = 0;
  /// Used if both are 0. If it is 0 too, pixel art gets a cell for each of its pixels, and any
  /// other image 30 cells on its longer side.
  int longer_side = 0;
  /// In black and white, what is darker than this, from 0 to 256, is ink. The default parts the
  /// image's own lights and darks.
  std::optional<int> threshold{};
  /// In black and white, what is light is ink.
  bool is_inverted = false;
  /// Above 1, it picks up to so many colours from the image, besides the background.
  int colours = 1;
  /// Or else these, as 0xRRGGBB. The background is white, unless one of them nearly is.
  std::vector<std::uint32_t> palette{};
};

/// From the bytes of a PNG or JPEG file, by libpng or libjpeg, which it loads. The puzzle may have
/// other solutions than its goal. Throws InputError for a bad file, and std::invalid_argument for a
/// size or a number of colours that no puzzle can have.
[[nodiscard]] Puzzle trace(std::string_view bytes, const Tracing& tracing = {});

}  // namespace puzzlesmith::nonogram
