#pragma once

// Draws in cells, from the grid's top left, on a scene that is in points.

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "draw/scene.h"
#include "variant/puzzle.h"

namespace puzzlesmith::variant::scenes {

using draw::Colour;
using draw::Point;
using Run = std::vector<Point>;

/// The height of the smallest writing that a mark has, in cells. Any less, and a 9x9 grid would
/// outgrow an A4 page of large print.
inline constexpr double label_size = 0.295;

[[nodiscard]] inline double length_of(Point vector) {
  return std::hypot(vector.x, vector.y);
}

[[nodiscard]] inline Point unit_along(Point vector) {
  const double length = length_of(vector);
  return length > 0 ? vector * (1 / length) : Point{};
}

[[nodiscard]] inline Point left_of(Point vector) {
  return {vector.y, -vector.x};
}

[[nodiscard]] inline Point middle_of(Cell cell, int size) {
  const int row = cell / size;
  return {(cell % size) + 0.5, row + 0.5};
}

[[nodiscard]] inline Point mean_of(const Run& points) {
  Point sum;
  for (const Point point : points) {
    sum = sum + point;
  }
  return sum * (1.0 / static_cast<double>(points.size()));
}

/// A line's colour, and its width in cells. With no width it is the thinnest that prints.
struct Ink {
  Colour colour = draw::black;
  double width = 0;
  /// The length of a dash, if it has them.
  double dash = 0;
  bool is_round = true;
};

struct Easel {
  draw::Scene& scene;
  /// Where the grid's top left is, and the side of a cell, in points.
  Point origin;
  double cell;
  int size;
  bool has_colour;
  /// Else marks go without their small writing.
  bool has_labels = true;

  /// From 0xRRGGBB, and the level of grey that stands for it.
  [[nodiscard]] Colour tone(std::uint32_t colour, std::uint8_t grey) const {
    return has_colour ? draw::rgb(colour) : Colour{grey, grey, grey};
  }

  [[nodiscard]] Point middle(Cell at) const { return middle_of(at, size); }

  [[nodiscard]] Run middles(const Cells& cells) const {
    Run run;
    for (const Cell each : cells) {
      run.push_back(middle(each));
    }
    return run;
  }

  void line(Run run, const Ink& ink) const {
    scene.shapes.emplace_back(draw::Path{.runs = scaled({std::move(run)}), .stroke = stroke(ink)});
  }

  void lines(std::vector<Run> runs, const Ink& ink) const {
    if (runs.empty()) return;
    scene.shapes.emplace_back(draw::Path{.runs = scaled(std::move(runs)), .stroke = stroke(ink)});
  }

  void polygon(std::vector<Run> runs, std::optional<Colour> fill,
               const std::optional<Ink>& ink = {}) const {
    scene.shapes.emplace_back(draw::Path{scaled(std::move(runs)), true, fill, stroke(ink)});
  }

  void circle(Point centre, double radius, std::optional<Colour> fill,
              const std::optional<Ink>& ink = {}) const {
    scene.shapes.emplace_back(draw::Circle{at(centre), radius * cell, fill, stroke(ink)});
  }

  void box(Point centre, draw::Size sides, std::optional<Colour> fill,
           const std::optional<Ink>& ink = {}) const {
    scene.shapes.emplace_back(draw::Rectangle{at(centre - Point{sides.width, sides.height} * 0.5),
                                              {sides.width * cell, sides.height * cell},
                                              fill,
                                              stroke(ink)});
  }

  /// `text.at` is at the middle of its height.
  void write(draw::Text text) const {
    const double turn = text.rotation * std::acos(-1) / 180;
    const double drop = draw::baseline_for_middle(0, text.size);
    text.at = at(text.at + Point{-std::sin(turn), std::cos(turn)} * drop);
    text.size *= cell;
    if (!text.text.empty()) scene.shapes.emplace_back(std::move(text));
  }

  void put(Point centre, std::string text, double height, Colour colour = draw::black,
           draw::Weight weight = draw::Weight::regular) const {
    write({centre, std::move(text), height, draw::Anchor::centre, weight, colour});
  }

 private:
  [[nodiscard]] Point at(Point point) const { return origin + point * cell; }

  [[nodiscard]] std::vector<Run> scaled(std::vector<Run> runs) const {
    for (Run& run : runs) {
      for (Point& point : run) {
        point = at(point);
      }
    }
    return runs;
  }

  [[nodiscard]] std::optional<draw::Stroke> stroke(const std::optional<Ink>& ink) const {
    if (!ink) return std::nullopt;
    draw::Stroke made{.colour = ink->colour,
                      .width = std::max(draw::thinnest_line, std::max(ink->width, 0.02) * cell),
                      .is_round = ink->is_round};
    if (ink->dash > 0) made.dashes = {ink->dash * cell, 0.8 * ink->dash * cell};
    return made;
  }
};

}  // namespace puzzlesmith::variant::scenes
