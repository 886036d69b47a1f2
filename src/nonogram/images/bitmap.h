#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

#include "puzzlesmith/input_error.h"

namespace puzzlesmith::nonogram::images {

/// An image as it is meant to be seen: upright, and over white where it is transparent.
struct Bitmap {
  /// Throws InputError, before taking any memory, if it would be over the limit.
  Bitmap(std::uint64_t across, std::uint64_t down);

  /// As 0xRRGGBB.
  [[nodiscard]] std::uint32_t at(int x, int y) const {
    const std::uint8_t* const pixel = &bytes[3 * (static_cast<std::size_t>(y) * width + x)];
    return pixel[0] << 16 | pixel[1] << 8 | pixel[2];
  }

  int width;
  int height;
  /// Red, green and blue, row by row.
  std::vector<std::uint8_t> bytes;
};

inline constexpr std::string_view png_mark = "\x89PNG\r\n\x1A\n";
inline constexpr std::string_view jpeg_mark = "\xFF\xD8\xFF";

[[nodiscard]] inline bool is_image(std::string_view bytes) {
  return bytes.starts_with(png_mark) || bytes.starts_with(jpeg_mark);
}

// These throw InputError for a bad file, or if their library is not installed.
[[nodiscard]] Bitmap decode_png(std::string_view bytes);
[[nodiscard]] Bitmap decode_jpeg(std::string_view bytes);

/// What `Library` throws.
struct MissingLibrary : InputError {
  explicit MissingLibrary(const std::string& cause) : InputError(0, cause) {}
};

}  // namespace puzzlesmith::nonogram::images
