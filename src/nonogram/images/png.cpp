#include <png.h>

#include <memory>

#include "core/library.h"
#include "core/text/characters.h"
#include "nonogram/images/bitmap.h"

namespace puzzlesmith::nonogram::images {
namespace {

struct Libpng {
  Library<MissingLibrary> library{"libpng16.so.16", "reading a PNG needs libpng"};
  PUZZLESMITH_LOADED(png_image_begin_read_from_memory);
  PUZZLESMITH_LOADED(png_image_finish_read);
  PUZZLESMITH_LOADED(png_image_free);
};

}  // namespace

Bitmap decode_png(std::string_view bytes) {
  static const Libpng png;
  png_image image{.version = PNG_IMAGE_VERSION};
  const std::unique_ptr<png_image, void (*)(png_image*)> closer(&image, png.png_image_free);
  const auto require = [&](int success) {
    if (success == 0) throw InputError(0, "the PNG is damaged: " + printable(image.message));
  };
  require(png.png_image_begin_read_from_memory(&image, bytes.data(), bytes.size()));
  Bitmap bitmap(image.width, image.height);
  image.format = PNG_FORMAT_RGB;
  // Else sixteen bits are taken for linear light, which is not how programs write them.
  image.flags |= PNG_IMAGE_FLAG_16BIT_sRGB;
  constexpr png_color paper{255, 255, 255};
  require(png.png_image_finish_read(&image, &paper, bitmap.bytes.data(), 0, nullptr));
  return bitmap;
}

}  // namespace puzzlesmith::nonogram::images
