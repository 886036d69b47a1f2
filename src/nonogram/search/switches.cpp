#include "nonogram/search/switches.h"

#include <algorithm>
#include <tuple>
#include <utility>

namespace puzzlesmith::nonogram::engine {
namespace {

/// A run in a row gives up one cell and takes another.
struct Slide {
  int from;
  int to;
  Colour colour;
  int row;

  [[nodiscard]] auto kind() const { return std::tuple(from, to, colour); }
};

void add_slides(const Picture& picture, int row, int first, int last, std::vector<Slide>& slides) {
  const Colour colour = picture[{row, first}];
  const auto is_inside = [&](int column) { return column >= 0 && column < picture.width(); };
  for (const int step : {-1, 1}) {
    const int from = step > 0 ? first : last;
    for (int to = (step > 0 ? last : first) + step; is_inside(to); to += step) {
      const bool would_join = is_inside(to + step) && picture[{row, to + step}] == colour;
      if (picture[{row, to}] != blank || would_join) break;
      slides.push_back({from, to, colour, row});
      if (last > first) break;
    }
  }
}

std::vector<Slide> slides_in(const Picture& picture) {
  std::vector<Slide> slides;
  for (int row = 0; row < picture.height(); ++row) {
    for (int first = 0, last = 0; first < picture.width(); first = ++last) {
      while (last + 1 < picture.width() && picture[{row, last + 1}] == picture[{row, first}]) {
        ++last;
      }
      if (picture[{row, first}] != blank) add_slides(picture, row, first, last, slides);
    }
  }
  std::ranges::stable_sort(slides, {}, &Slide::kind);
  return slides;
}

}  // namespace

void Switch::apply_to(Picture& picture) const {
  std::swap(picture[{top, left}], picture[{top, right}]);
  std::swap(picture[{bottom, left}], picture[{bottom, right}]);
}

std::vector<Switch> switches_in(const Puzzle& puzzle, Picture picture, std::size_t most) {
  const std::vector<Slide> slides = slides_in(picture);
  std::vector<Switch> switches;
  for (const Slide& one : slides) {
    if (one.from > one.to) continue;
    const auto opposite = std::tuple(one.to, one.from, one.colour);
    for (const Slide& other : std::ranges::equal_range(slides, opposite, {}, &Slide::kind)) {
      const Switch corners{std::min(one.row, other.row), std::max(one.row, other.row), one.from,
                           one.to};
      corners.apply_to(picture);
      const auto holds = [&](int column) {
        return clue_of(picture, {true, column}) == puzzle.columns[column];
      };
      if (holds(one.from) && holds(one.to)) switches.push_back(corners);
      corners.apply_to(picture);
      if (switches.size() == most) return switches;
    }
  }
  return switches;
}

}  // namespace puzzlesmith::nonogram::engine
