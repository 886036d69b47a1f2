#include <algorithm>
#include <array>
#include <csetjmp>
#include <cstdio>

// It needs <cstdio> before it.
#include <jpeglib.h>

#include "core/library.h"
#include "core/text/characters.h"
#include "nonogram/images/bitmap.h"

namespace puzzlesmith::nonogram::images {
namespace {

struct Libjpeg {
  /// The file is the one whose structures the header describes.
  static std::string file() {
    return "libjpeg.so." +
           std::to_string(JPEG_LIB_VERSION < 70 ? JPEG_LIB_VERSION : JPEG_LIB_VERSION / 10);
  }

  Library<MissingLibrary> library{file().c_str(), "reading a JPEG needs libjpeg"};
  PUZZLESMITH_LOADED(jpeg_std_error);
  PUZZLESMITH_LOADED(jpeg_CreateDecompress);
  PUZZLESMITH_LOADED(jpeg_mem_src);
  PUZZLESMITH_LOADED(jpeg_read_header);
  PUZZLESMITH_LOADED(jpeg_start_decompress);
  PUZZLESMITH_LOADED(jpeg_read_scanlines);
  PUZZLESMITH_LOADED(jpeg_destroy_decompress);
};

/// libjpeg leaves by a long jump when it fails. Each call is made inside `attempt`, with nothing
/// on the stack that has a destructor.
class JpegReading {
 public:
  explicit JpegReading(const Libjpeg& jpeg) : jpeg_(jpeg) {
    info.err = jpeg.jpeg_std_error(&errors_);
    info.client_data = this;
    errors_.error_exit = fail;
    // A warning means that the data is corrupt or cut short, and would be made up.
    errors_.emit_message = [](j_common_ptr common, int level) {
      if (level < 0) fail(common);
    };
    attempt([&] { jpeg.jpeg_CreateDecompress(&info, JPEG_LIB_VERSION, sizeof info); });
  }
  JpegReading(const JpegReading&) = delete;
  JpegReading& operator=(const JpegReading&) = delete;
  ~JpegReading() { jpeg_.jpeg_destroy_decompress(&info); }

  template <class Call>
  [[gnu::noinline]] void attempt(const Call& call) {
    // NOLINTNEXTLINE(modernize-avoid-setjmp-longjmp): it is libjpeg's only way to report a fault.
    if (setjmp(escape_) != 0)
      throw InputError(0, "the JPEG is damaged: " + printable(message_.data()));
    call();
  }

  jpeg_decompress_struct info{};

 private:
  [[noreturn]] static void fail(j_common_ptr common) {
    auto& reading = *static_cast<JpegReading*>(common->client_data);
    common->err->format_message(common, reading.message_.data());
    std::longjmp(reading.escape_, 1);  // NOLINT(modernize-avoid-setjmp-longjmp)
  }

  const Libjpeg& jpeg_;
  jpeg_error_mgr errors_{};
  std::jmp_buf escape_{};
  std::array<char, JMSG_LENGTH_MAX> message_{};
};

/// Exif's number, from 1 to 8, for how the camera was held.
int orientation_in(std::string_view file) {
  using namespace std::string_view_literals;
  constexpr std::uint32_t orientation_tag = 0x112;
  const std::size_t start = file.substr(0, 4096).find("Exif\0\0"sv);
  if (start == std::string_view::npos) return 1;
  const std::string_view tiff = file.substr(start + 6, 65536);
  const auto number = [&](std::size_t at, std::size_t size) {
    std::uint32_t value = 0;
    for (std::size_t byte = 0; byte < size && at + size <= tiff.size(); ++byte) {
      value = value << 8 |
              static_cast<std::uint8_t>(tiff[at + (tiff[0] == 'M' ? byte : size - 1 - byte)]);
    }
    return value;
  };
  const std::size_t directory = number(4, 4);
  for (std::size_t entry = 0; entry < number(directory, 2); ++entry) {
    const std::size_t at = directory + 2 + 12 * entry;
    if (number(at, 2) == orientation_tag) return static_cast<int>(number(at + 8, 2));
  }
  return 1;
}

void put_row(const std::vector<JSAMPLE>& row, int y, int channels, int orientation,
             Bitmap& bitmap) {
  const bool is_turned = orientation >= 5 && orientation <= 8;
  const bool flips_across =
      orientation == 2 || orientation == 3 || orientation == 6 || orientation == 7;
  const bool flips_down =
      orientation == 3 || orientation == 4 || orientation == 7 || orientation == 8;
  for (int x = 0; x < std::ssize(row) / channels; ++x) {
    int across = is_turned ? y : x;
    int down = is_turned ? x : y;
    if (flips_across) across = bitmap.width - 1 - across;
    if (flips_down) down = bitmap.height - 1 - down;
    const JSAMPLE* const pixel = &row[x * channels];
    // CMYK is stored inverted, as Photoshop writes it.
    const int light = channels == 4 ? pixel[3] : 255;
    for (int channel = 0; channel < 3; ++channel) {
      bitmap.bytes[3 * (static_cast<std::size_t>(down) * bitmap.width + across) + channel] =
          pixel[channels == 1 ? 0 : channel] * light / 255;
    }
  }
}

}  // namespace

Bitmap decode_jpeg(std::string_view bytes) {
  constexpr int most_scans = 100;
  int scans = 0;
  for (std::size_t at = 0;
       (at = bytes.find(std::string_view("\xFF\xDA\0", 3), at + 1)) != std::string_view::npos;) {
    if (++scans > most_scans) throw InputError(0, "the JPEG has more scans than the limit of 100");
  }
  static const Libjpeg jpeg;
  JpegReading reading(jpeg);
  jpeg_decompress_struct& info = reading.info;
  reading.attempt([&] {
    jpeg.jpeg_mem_src(&info, reinterpret_cast<const unsigned char*>(bytes.data()), bytes.size());
    jpeg.jpeg_read_header(&info, TRUE);
  });
  if (info.out_color_space == JCS_UNKNOWN)
    throw InputError(0, "the JPEG's colours are of no known kind");
  const int orientation = orientation_in(bytes);
  const bool is_turned = orientation >= 5 && orientation <= 8;
  Bitmap bitmap(is_turned ? info.image_height : info.image_width,
                is_turned ? info.image_width : info.image_height);
  reading.attempt([&] { jpeg.jpeg_start_decompress(&info); });
  std::vector<JSAMPLE> row(static_cast<std::size_t>(info.output_width) * info.output_components);
  for (int y = 0; y < static_cast<int>(info.output_height); ++y) {
    JSAMPROW start = row.data();
    reading.attempt([&] { jpeg.jpeg_read_scanlines(&info, &start, 1); });
    put_row(row, y, info.output_components, orientation, bitmap);
  }
  return bitmap;
}

}  // namespace puzzlesmith::nonogram::images
