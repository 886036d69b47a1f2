#pragma once

#include <algorithm>

#include "core/illustration.h"
#include "draw/scene.h"
#include "logic/scenes/lettering.h"

namespace puzzlesmith::logic {

/// In points. The least is rounded up, so that its text is never too small to print.
inline constexpr double least_cell = draw::smallest_text / text_share + 0.01;
inline constexpr double usual_cell = 15;
/// Around a drawing, in cells, for the outer half of its lines.
inline constexpr double rim = 0.1;

/// Draws in cells.
class Easel {
 public:
  using Point = draw::Point;

  Easel(const Pen& pen, double columns, double rows)
      : pen_(pen), scene_{.size = {columns * pen.cell, rows * pen.cell}} {}

  [[nodiscard]] draw::Colour tint(std::uint32_t colour, std::uint32_t grey) const {
    return draw::rgb(pen_.has_colour ? colour : grey);
  }

  [[nodiscard]] draw::Stroke stroke(double width, draw::Colour colour = draw::black) const {
    return {colour, std::max(draw::thinnest_line, width * pen_.cell)};
  }

  void box(Point corner, double width, double height, std::optional<draw::Colour> fill,
           std::optional<draw::Stroke> edge = {}) {
    scene_.shapes.emplace_back(draw::Rectangle{
        at(corner), {width * pen_.cell, height * pen_.cell}, fill, std::move(edge)});
  }

  void line(Point from, Point to, draw::Stroke pen) {
    scene_.shapes.emplace_back(draw::line(at(from), at(to), std::move(pen)));
  }

  void dot(Point centre, double radius, draw::Colour colour) {
    scene_.shapes.emplace_back(draw::Circle{at(centre), radius * pen_.cell, colour});
  }

  /// The point is at the middle of its height.
  void text(Point point, std::string words, draw::Anchor anchor,
            draw::Weight weight = draw::Weight::regular, bool is_upright = false) {
    const double drop = draw::baseline_for_middle(0, text_share);
    scene_.shapes.emplace_back(
        draw::Text{at(point + (is_upright ? Point{drop, 0} : Point{0, drop})), std::move(words),
                   text_share * pen_.cell, anchor, weight, draw::black, is_upright ? -90.0 : 0.0});
  }

  [[nodiscard]] draw::Scene finish() { return std::move(scene_); }

 private:
  [[nodiscard]] Point at(Point point) const { return (point + Point{rim, rim}) * pen_.cell; }

  Pen pen_;
  draw::Scene scene_;
};

}  // namespace puzzlesmith::logic
