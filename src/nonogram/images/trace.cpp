// Each cell is a block of the image. In black and white it has the block's mean lightness. In
// colour it has the commonest colour there, since a mean would invent new ones along edges.

#include <algorithm>
#include <numeric>
#include <set>
#include <stdexcept>
#include <utility>

#include "core/text/amounts.h"
#include "nonogram/colours.h"
#include "nonogram/images/palette.h"
#include "nonogram/lines.h"
#include "puzzlesmith/nonogram/image.h"

namespace puzzlesmith::nonogram {
namespace images {
namespace {

constexpr std::uint64_t most_pixels = 64'000'000;
constexpr int usual_side = 30;

/// How many pixels wide one of its pixels is, or nothing if it has too many colours for pixel art.
std::optional<int> magnification_of(const Bitmap& bitmap) {
  std::set<std::uint32_t> colours{bitmap.at(0, 0)};
  int times = std::gcd(bitmap.width, bitmap.height);
  for (int y = 0; y < bitmap.height; ++y) {
    for (int x = 0; x < bitmap.width; ++x) {
      const bool differs_across = x > 0 && bitmap.at(x, y) != bitmap.at(x - 1, y);
      const bool differs_down = y > 0 && bitmap.at(x, y) != bitmap.at(x, y - 1);
      if (!differs_across && !differs_down) continue;
      if (differs_across) times = std::gcd(times, x);
      if (differs_down) times = std::gcd(times, y);
      colours.insert(bitmap.at(x, y));
      if (colours.size() > most_colours + 1) return std::nullopt;
    }
  }
  return times;
}

int natural_side(const Bitmap& bitmap) {
  constexpr int small_side = 50;
  const int side = std::max(bitmap.width, bitmap.height);
  if (side <= small_side) return side;
  const std::optional<int> times = magnification_of(bitmap);
  return times && side / *times <= longest_side ? side / *times : usual_side;
}

Picture canvas_for(const Bitmap& bitmap, Tracing size) {
  if (size.columns == 0 && size.rows == 0) {
    (bitmap.width >= bitmap.height ? size.columns : size.rows) =
        size.longer_side == 0 ? natural_side(bitmap) : size.longer_side;
  }
  const auto scaled = [](std::int64_t cells, std::int64_t to, std::int64_t from) {
    return static_cast<int>(
        std::clamp<std::int64_t>((cells * to + from / 2) / from, 1, longest_side));
  };
  return {size.columns == 0 ? scaled(size.rows, bitmap.width, bitmap.height) : size.columns,
          size.rows == 0 ? scaled(size.columns, bitmap.height, bitmap.width) : size.rows};
}

template <class Visit>
void for_each_pixel(const Bitmap& bitmap, const Picture& picture, Cell cell, const Visit& visit) {
  // Where a cell is smaller than a pixel, it takes the one under its middle.
  const auto range = [](std::int64_t index, std::int64_t pixels, std::int64_t cells) {
    const auto edge = [&](std::int64_t halves) {
      return static_cast<int>(halves * pixels / (2 * cells));
    };
    return pixels < cells ? std::pair(edge(2 * index + 1), edge(2 * index + 1) + 1)
                          : std::pair(edge(2 * index), edge(2 * index + 2));
  };
  const auto [top, bottom] = range(cell.row, bitmap.height, picture.height());
  const auto [left, right] = range(cell.column, bitmap.width, picture.width());
  for (int y = top; y < bottom; ++y) {
    for (int x = left; x < right; ++x) {
      visit(bitmap.at(x, y));
    }
  }
}

Puzzle in_black_and_white(const Bitmap& bitmap, Picture picture, const Tracing& tracing) {
  std::vector<int> lightnesses;
  for_each_cell(picture, [&](Cell cell) {
    std::int64_t sum = 0;
    std::int64_t pixels = 0;
    for_each_pixel(bitmap, picture, cell, [&](std::uint32_t rgb) {
      sum += lightness_of(rgb);
      ++pixels;
    });
    lightnesses.push_back(static_cast<int>(sum / std::max<std::int64_t>(pixels, 1)));
  });
  const int threshold = tracing.threshold ? *tracing.threshold : threshold_of(lightnesses);
  auto lightness = lightnesses.begin();
  for_each_cell(picture, [&](Cell cell) {
    picture[cell] = (*lightness++ < threshold) != tracing.is_inverted ? 1 : blank;
  });
  return puzzle_of(picture);
}

/// The background first.
std::vector<std::uint32_t> with_background(std::vector<std::uint32_t> colours) {
  constexpr int nearly_white = 235;
  const auto lightest = std::ranges::max_element(colours, {}, lightness_of);
  if (lightness_of(*lightest) >= nearly_white) {
    std::rotate(colours.begin(), lightest, lightest + 1);
  } else {
    colours.insert(colours.begin(), 0xFFFFFF);
  }
  if (colours.size() <= most_colours + 1) return colours;
  throw std::invalid_argument("a palette has at most 26 colours besides the background");
}

Puzzle in_colour(const Bitmap& bitmap, Picture picture, const std::vector<std::uint32_t>& colours) {
  std::vector<bool> is_used(colours.size());
  for_each_cell(picture, [&](Cell cell) {
    std::vector<int> votes(colours.size());
    std::uint32_t last = 0;
    std::size_t choice = nearest_to(last, colours);
    for_each_pixel(bitmap, picture, cell, [&](std::uint32_t rgb) {
      if (std::exchange(last, rgb) != rgb) choice = nearest_to(rgb, colours);
      ++votes[choice];
    });
    picture[cell] = std::ranges::max_element(votes) - votes.begin();
    is_used[picture[cell]] = true;
  });
  Palette palette{{'0', colours[0]}};
  std::vector<Colour> places(colours.size(), blank);
  for (std::size_t colour = 1; colour < colours.size(); ++colour) {
    if (!is_used[colour]) continue;
    places[colour] = palette.size();
    palette.push_back({static_cast<char>('a' + palette.size() - 1), colours[colour]});
  }
  if (palette.size() == 1) palette.push_back({});
  if (palette.size() == 2 && palette[1].rgb == 0) palette[1] = {};
  for_each_cell(picture, [&](Cell cell) { picture[cell] = places[picture[cell]]; });
  return puzzle_of(picture, std::move(palette));
}

}  // namespace

Bitmap::Bitmap(std::uint64_t across, std::uint64_t down)
    : width(static_cast<int>(across)), height(static_cast<int>(down)) {
  if (across * down > most_pixels) {
    throw InputError(0, "the image has " + with_commas(across * down) +
                            " pixels, over the limit of " + with_commas(most_pixels));
  }
  bytes.resize(3 * across * down);
}

}  // namespace images

Puzzle trace(std::string_view bytes, const Tracing& tracing) {
  using namespace images;
  if (tracing.colours < 1 || tracing.colours > most_colours) {
    throw std::invalid_argument("a puzzle has from 1 to 26 colours");
  }
  if (!is_image(bytes)) throw InputError(0, "this is neither a PNG nor a JPEG");
  const Bitmap bitmap = bytes.starts_with(png_mark) ? decode_png(bytes) : decode_jpeg(bytes);
  const Picture canvas = canvas_for(bitmap, tracing);
  if (!tracing.palette.empty()) return in_colour(bitmap, canvas, with_background(tracing.palette));
  if (tracing.colours > 1)
    return in_colour(bitmap, canvas, palette_of(bitmap, tracing.colours + 1));
  return in_black_and_white(bitmap, canvas, tracing);
}

}  // namespace puzzlesmith::nonogram
