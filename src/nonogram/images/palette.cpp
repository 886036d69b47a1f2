#include "nonogram/images/palette.h"

#include <algorithm>
#include <array>

#include "nonogram/colours.h"

namespace puzzlesmith::nonogram::images {
namespace {

/// Colours that agree in the top five bits of each channel share a bin.
constexpr std::size_t colour_bins = 1 << 15;

std::size_t bin_of(std::uint32_t rgb) {
  return (rgb >> 9 & 0x7C00) | (rgb >> 6 & 0x3E0) | (rgb >> 3 & 0x1F);
}

/// Pixels, and their mean.
struct Blend {
  void add(std::uint32_t rgb, std::uint64_t times) {
    pixels += times;
    for (std::size_t channel = 0; channel < 3; ++channel) {
      sums[channel] += (rgb >> 8 * channel & 0xFF) * times;
    }
  }

  [[nodiscard]] std::uint32_t mean() const {
    std::uint32_t rgb = 0;
    for (std::size_t channel = 0; channel < 3; ++channel) {
      rgb |= (sums[channel] + pixels / 2) / pixels << 8 * channel;
    }
    return rgb;
  }

  std::uint64_t pixels = 0;
  std::array<std::uint64_t, 3> sums{};
};

struct Shade {
  std::uint32_t rgb;
  std::uint64_t pixels;
};

std::vector<Shade> shades_in(const Bitmap& bitmap) {
  std::vector<Blend> bins(colour_bins);
  for (int y = 0; y < bitmap.height; ++y) {
    for (int x = 0; x < bitmap.width; ++x) {
      bins[bin_of(bitmap.at(x, y))].add(bitmap.at(x, y), 1);
    }
  }
  std::vector<Shade> shades;
  for (const Blend& bin : bins) {
    if (bin.pixels > 0) shades.push_back({bin.mean(), bin.pixels});
  }
  return shades;
}

/// The commonest shade, and then each time the one that is served worst.
std::vector<std::uint32_t> seeds_in(const std::vector<Shade>& shades, std::size_t most) {
  // Nearer than this, a shade is noise or an edge of a colour that is there already.
  constexpr int least_distance = 9 * 20 * 20;
  std::vector<std::uint32_t> seeds{std::ranges::max(shades, {}, &Shade::pixels).rgb};
  const auto neglect = [&](const Shade& shade) {
    const int distance = distance_between(shade.rgb, seeds[nearest_to(shade.rgb, seeds)]);
    return distance < least_distance ? 0 : shade.pixels * distance;
  };
  while (seeds.size() < most) {
    const Shade worst = std::ranges::max(shades, {}, neglect);
    if (neglect(worst) == 0) break;
    seeds.push_back(worst.rgb);
  }
  return seeds;
}

}  // namespace

std::size_t nearest_to(std::uint32_t rgb, const std::vector<std::uint32_t>& palette) {
  const auto distance = [&](std::uint32_t other) { return distance_between(rgb, other); };
  return std::ranges::min_element(palette, {}, distance) - palette.begin();
}

std::vector<std::uint32_t> palette_of(const Bitmap& bitmap, std::size_t most) {
  constexpr int rounds_of_k_means = 12;
  const std::vector<Shade> shades = shades_in(bitmap);
  std::vector<std::uint32_t> palette = seeds_in(shades, most);
  for (int round = 0; round < rounds_of_k_means; ++round) {
    std::vector<Blend> groups(palette.size());
    for (const Shade& shade : shades) {
      groups[nearest_to(shade.rgb, palette)].add(shade.rgb, shade.pixels);
    }
    palette.clear();
    for (const Blend& group : groups) {
      if (group.pixels > 0) palette.push_back(group.mean());
    }
  }
  std::ranges::stable_sort(palette, std::greater{}, lightness_of);
  return palette;
}

int threshold_of(const std::vector<int>& lightnesses) {
  std::array<double, 256> counts{};
  double sum = 0;
  for (const int lightness : lightnesses) {
    ++counts[lightness];
    sum += lightness;
  }
  const auto all = static_cast<double>(lightnesses.size());
  int best = 128;
  double widest = 0;
  double darks = 0;
  double dark_sum = 0;
  for (int level = 1; level < 256; ++level) {
    darks += counts[level - 1];
    dark_sum += (level - 1) * counts[level - 1];
    if (darks == 0 || darks == all) continue;
    const double gap = (sum - dark_sum) / (all - darks) - dark_sum / darks;
    const double spread = darks * (all - darks) * gap * gap;
    best = spread > widest ? level : best;
    widest = std::max(widest, spread);
  }
  return best;
}

}  // namespace puzzlesmith::nonogram::images
