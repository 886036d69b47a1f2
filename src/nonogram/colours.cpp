#include "nonogram/colours.h"

#include <algorithm>
#include <array>
#include <charconv>

#include "core/text/characters.h"

namespace puzzlesmith::nonogram {
namespace {

struct NamedColour {
  std::string_view name;
  std::uint32_t rgb;
};

/// A name has the value that CSS gives it. The last few are softer shades that go by plain names.
constexpr std::array<NamedColour, 31> named_colours{{
    {"black", 0x000000},      {"red", 0xFF0000},       {"blue", 0x0000FF},
    {"green", 0x008000},      {"orange", 0xFFA500},    {"purple", 0x800080},
    {"cyan", 0x00FFFF},       {"brown", 0xA52A2A},     {"yellow", 0xFFFF00},
    {"magenta", 0xFF00FF},    {"grey", 0x808080},      {"lime", 0x00FF00},
    {"pink", 0xFFC0CB},       {"navy", 0x000080},      {"teal", 0x008080},
    {"olive", 0x808000},      {"maroon", 0x800000},    {"violet", 0xEE82EE},
    {"tan", 0xD2B48C},        {"silver", 0xC0C0C0},    {"gold", 0xFFD700},
    {"salmon", 0xFA8072},     {"indigo", 0x4B0082},    {"lightblue", 0xADD8E6},
    {"lightgreen", 0x90EE90}, {"steelblue", 0x4682B4}, {"white", 0xFFFFFF},
    {"red", 0xD62828},        {"blue", 0x1D4ED8},      {"green", 0x1F8A3B},
    {"brown", 0x8A5A2B},
}};

int channel_of(std::uint32_t rgb, int shift) {
  return static_cast<int>(rgb >> shift & 0xFF);
}

}  // namespace

std::string name_of(Colour colour, const Palette& palette) {
  if (colour == blank) return "blank";
  if (palette.size() == 2) return "filled";
  const Ink& ink = palette[colour];
  const NamedColour nearest = std::ranges::min(named_colours, {}, [&](const NamedColour& named) {
    return distance_between(named.rgb, ink.rgb);
  });
  return std::string(nearest.name) +
         (ink.symbol == '1' ? "" : std::string(" (") + ink.symbol + ")");
}

std::string hex_of(std::uint32_t rgb) {
  std::string digits;
  for (int shift = 20; shift >= 0; shift -= 4) {
    digits += "0123456789abcdef"[rgb >> shift & 15];
  }
  return digits;
}

std::optional<std::uint32_t> rgb_named(std::string_view text) {
  std::string word = lower_case(trim(text, " \t\r\n#\""));
  if (word == "gray") word = "grey";
  const auto* const named = std::ranges::find(named_colours, word, &NamedColour::name);
  if (named != named_colours.end()) return named->rgb;
  if (word.size() == 3) word = {word[0], word[0], word[1], word[1], word[2], word[2]};
  std::uint32_t rgb = 0;
  const char* const last = word.data() + word.size();
  if (word.size() != 6 || std::from_chars(word.data(), last, rgb, 16).ptr != last) return {};
  return rgb;
}

int lightness_of(std::uint32_t rgb) {
  return (299 * channel_of(rgb, 16) + 587 * channel_of(rgb, 8) + 114 * channel_of(rgb, 0)) / 1000;
}

int distance_between(std::uint32_t a, std::uint32_t b) {
  const auto square = [&](int shift) {
    const int difference = channel_of(a, shift) - channel_of(b, shift);
    return difference * difference;
  };
  return 3 * square(16) + 4 * square(8) + 2 * square(0);
}

std::uint32_t stock_colour(std::size_t index) {
  constexpr std::array<std::uint32_t, 5> first{0xD62828, 0x1D4ED8, 0x1F8A3B, 0xF5A50A, 0x7B2391};
  // The named ones after those five, but for white.
  return index < first.size() ? first[index] : named_colours[(index + 1) % most_colours].rgb;
}

}  // namespace puzzlesmith::nonogram
